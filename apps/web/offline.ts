import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Writes the service worker, which keeps every game for use without a network. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png,woff,woff2,webmanifest}', 'languages.json'],
      // The last holds dobble-print's own translations, which the page never loads.
      globIgnores: ['**/noto-sans-{sc,tc}-*', '**/language.*', '**/messages.generated-*'],
      maximumFileSizeToCacheInBytes: 5_000_000,
      // Every route has a page of its own, and what is no route belongs to the server.
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      // So that the first visit is enough. A later release still waits for open tabs to close.
      clientsClaim: true,
      runtimeCaching: [
        // The page fills this cache with the player's language alone.
        {
          urlPattern: /\/language\.[^/]+\.js$/,
          handler: 'CacheFirst',
          options: { cacheName: 'languages', matchOptions: { ignoreVary: true } },
        },
        // The deck maker's Chinese fonts are too large to fetch for everyone, so are kept once used.
        {
          urlPattern: /\.(woff|ttf|otf)$/,
          handler: 'CacheFirst',
          options: { cacheName: 'print-fonts' },
        },
      ],
    },
  });
}
