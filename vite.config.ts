import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST_BROWSERS } from './scripts/project.mjs';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'worker', 'manifest', 'connect'].map(
    (kind) => `${kind}-src 'self'`,
  ),
  // The player's own music file.
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** For the build only, as the development server puts its styles inline. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  // After the character set, which must come first, and before all that the policy governs.
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    ),
};

const offline = VitePWA({
  // src/web/features/offline/ registers the worker, once the first screen works.
  injectRegister: false,
  // The pattern below takes them in already.
  includeManifestIcons: false,
  manifest: {
    name: 'Surefoot',
    short_name: 'Surefoot',
    description: 'The classic Minesweeper, on any device, offline.',
    categories: ['games'],
    display: 'standalone',
    theme_color: '#ece9d8',
    background_color: '#c0c0c0',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    cacheId: 'surefoot',
    globPatterns: ['**/*'],
    // The plugin adds this one itself.
    globIgnores: ['manifest.webmanifest'],
    // A link's query names a game, not a file.
    ignoreURLParametersMatching: [/./],
    // Other pages below the game's folder are not ours to answer.
    navigateFallback: null,
    // The first visit too goes on working if the network drops.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the build work under any sub-path.
  base: './',
  define: { IS_PAGE: true },
  plugins: [contentSecurityPolicy, offline],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('')),
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The policy allows no `data:` addresses, so nothing is inlined.
    assetsInlineLimit: 0,
    // The lists of what to preload would add a quarter of a kilobyte to the first load.
    modulePreload: false,
  },
});
