import { readdirSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LESSON_ROUTES } from './src/lessons/addresses.js';

/** A route for each game's folder, the maker and lessons. Each is one level deep, since the page's addresses are relative. */
const ROUTES = [
  ...readdirSync(new URL('src/games', import.meta.url)),
  'maker',
  ...Object.values(LESSON_ROUTES),
];

/**
 * Copies the page to every route, so that a link to a game works on a static host with no rewrite
 * rules. Some hosts look for `snake.html`, and the others for `snake/index.html`.
 */
export function routePages(): Plugin {
  return {
    name: 'route-pages',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') this.error('the build has no index.html');
        const source = String(page.source);
        for (const route of ROUTES) {
          this.emitFile({ type: 'asset', fileName: `${route}.html`, source });
          this.emitFile({
            type: 'asset',
            fileName: `${route}/index.html`,
            source: source.replaceAll('="./', '="../'),
          });
        }
      },
    },
  };
}
