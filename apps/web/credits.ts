import { readFileSync } from 'node:fs';
import license from 'rollup-plugin-license';
import type { Plugin } from 'vite';

/** The terms of what is built in but is no dependency, and so is not in Vite's own list. */
const NOTICES = [
  ['Pictures: Fluent Emoji Flat', 'dobble-print/LICENSE-fluent-emoji'],
  ['Names of the pictures: Unicode CLDR', 'dobble-print/LICENSE-cldr'],
  ['Printed words: Noto Sans', 'dobble-print/LICENSE-noto-sans'],
  ['Printed emoji: Twemoji', 'dobble-print/LICENSE-twemoji'],
  ['Word lists', 'wordle-core/CREDITS.txt'],
] as const;

/** Vite's list also leaves out the libraries that only a worker uses. */
const workersLibraries = new Map<string, string>();

/** Notes the libraries in one worker, which is built before the pages are. */
export function creditWorker(): Plugin {
  return license({
    thirdParty(libraries) {
      for (const library of libraries) workersLibraries.set(library.name ?? '', library.text());
    },
  });
}

/** Writes `credits.txt`, with the licences of the pictures, fonts, word lists and workers. */
export function credits(): Plugin {
  return {
    name: 'credits',
    generateBundle() {
      const notices = NOTICES.map(([title, path]) => [
        title,
        readFileSync(new URL(`../../packages/${path}`, import.meta.url), 'utf8'),
      ]);
      const sections = [...notices, ...[...workersLibraries].sort()].map(
        ([title, text]) => `# ${title}\n\n${text}\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'credits.txt', source: sections.join('\n') });
    },
  };
}
