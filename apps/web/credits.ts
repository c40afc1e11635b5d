import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../../scripts/libraries.js';
import { licenceNotices, materialNotices, sourcesOf } from '../../scripts/licences/notices.js';

/** Every file that has gone into a page or a worker. */
const sources = new Set<string>();

/** Notes the files in one bundle. Each worker is a bundle of its own, built before the pages are. */
export function creditSources(): Plugin {
  return {
    name: 'credit-sources',
    generateBundle(_, bundle) {
      for (const file of sourcesOf(bundle)) sources.add(file);
    },
  };
}

/** Workbox bundles the service worker itself. Each part that it takes leaves its name there. */
function workboxSources(serviceWorker: string): string[] {
  const plugin = createRequire(import.meta.url).resolve('vite-plugin-pwa');
  const workbox = createRequire(createRequire(plugin).resolve('workbox-build'));
  const parts = serviceWorker.match(/(?<=workbox:)[\w-]+(?=:\d)/g) ?? [];
  return parts.map((part) => workbox.resolve(`workbox-${part}`));
}

/** Writes `licences.txt` for the libraries, and `credits.txt` for the pictures, fonts and word lists. */
export function credits(): Plugin {
  let folder = '';
  return {
    ...creditSources(),
    name: 'credits',
    apply: 'build',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    closeBundle: {
      // The service worker is written last of all.
      order: 'post',
      handler(error) {
        if (error) return;
        const workbox = workboxSources(readFileSync(join(folder, 'sw.js'), 'utf8'));
        writeFileSync(join(folder, 'licences.txt'), licenceNotices([...sources, ...workbox], ROOT));
        writeFileSync(join(folder, 'credits.txt'), materialNotices(ROOT));
      },
    },
  };
}
