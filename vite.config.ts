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

/** Its text is copied into the service worker. The page takes the picture from that cache. */
async function keepSharedPicture({ request }: { request: Request }): Promise<Response> {
  const picture = (await request.formData()).get('picture');
  await (await caches.open('shared')).put('shared', new Response(picture));
  return Response.redirect('./#screenshot', 303);
}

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
    share_target: {
      action: 'share',
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { files: [{ name: 'picture', accept: ['image/png', 'image/jpeg', 'image/webp'] }] },
    },
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    cacheId: 'surefoot',
    globPatterns: ['**/*'],
    // The plugin adds the manifest itself. The screenshot reader is kept once it has been used.
    globIgnores: ['manifest.webmanifest', 'assets/vision-*'],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/vision-/,
        handler: 'CacheFirst',
        options: { cacheName: 'surefoot-vision', expiration: { maxEntries: 1 } },
      },
      { urlPattern: /\/share$/, method: 'POST', handler: keepSharedPicture },
    ],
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
