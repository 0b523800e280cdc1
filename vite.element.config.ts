import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './scripts/project.mjs';

export default defineConfig({
  define: { IS_PAGE: true },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
    outDir: 'dist/element',
    lib: { entry: 'src/element/surefoot-game.ts', formats: ['es'], fileName: 'surefoot-game' },
    // Vite leaves a library's white space in, but a plain page loads this one as it is.
    rolldownOptions: { output: { minify: true }, preserveEntrySignatures: false },
  },
});
