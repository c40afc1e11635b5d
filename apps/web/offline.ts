import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Writes the service worker, which keeps every game for use without a network. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: [
        '**/*.{html,js,css,svg,png,woff2,webmanifest}',
        '**/noto-sans-{latin,greek,cyrillic,vietnamese}-*',
        'languages.json',
      ],
      // The last holds dobble-print's own translations, which the page never loads.
      globIgnores: ['**/language.*', '**/messages.generated-*'],
      maximumFileSizeToCacheInBytes: 5_000_000,
      // Every route has a page of its own, and what is no route belongs to the server.
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      // So that the first visit is enough. A later release still waits: see src/shell/update.ts.
      clientsClaim: true,
      // One file needs no module loader, and credits.ts reads from it which parts of Workbox ship.
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        // The page fills this cache with the player's language. Another's words are kept once used.
        {
          urlPattern: /\/language\.[^/]+\.js$/,
          handler: 'CacheFirst',
          options: { cacheName: 'languages', matchOptions: { ignoreVary: true } },
        },
        // The deck maker's other fonts are too large to fetch for everyone, so are kept once used.
        {
          urlPattern: /\.(woff|ttf)$/,
          handler: 'CacheFirst',
          options: { cacheName: 'print-fonts' },
        },
      ],
    },
  });
}
