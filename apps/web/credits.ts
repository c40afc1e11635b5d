import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The terms of what is built in but is no dependency, and so is not in Vite's own list. */
const NOTICES = [
  ['Pictures: Fluent Emoji Flat', 'dobble-print/LICENSE-fluent-emoji'],
  ['Names of the pictures: Unicode CLDR', 'dobble-print/LICENSE-cldr'],
  ['Printed words: Noto Sans', 'dobble-print/LICENSE-noto-sans'],
  ['Word lists', 'wordle-core/CREDITS.txt'],
] as const;

/** Writes `credits.txt`, with the licences of the pictures, fonts and word lists. */
export function credits(): Plugin {
  return {
    name: 'credits',
    generateBundle() {
      const sections = NOTICES.map(([title, path]) => {
        const text = readFileSync(new URL(`../../packages/${path}`, import.meta.url), 'utf8');
        return `# ${title}\n\n${text}`;
      });
      this.emitFile({ type: 'asset', fileName: 'credits.txt', source: sections.join('\n') });
    },
  };
}
