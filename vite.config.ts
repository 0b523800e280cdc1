import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the build work under any sub-path.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true, manifest: false },
});
