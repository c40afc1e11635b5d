import type { WordLists } from '../dictionary.js';
import { OPENERS } from './openers.generated.js';
import type { Solution } from './solution.js';

/** Names a pair of lists and a mode: the counts, and an FNV-1a hash of the words as they stand. */
export function openerKey({ answers, guesses }: WordLists, hard: boolean): string {
  const text = `${answers.join()};${guesses.join()}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return [answers.length, guesses.length, (hash >>> 0).toString(16), hard ? 'hard' : 'normal'].join(
    '-',
  );
}

/** The first guess that was worked out ahead of time for a list from `/words`. Others have none. */
export function storedOpener(
  lists: WordLists,
  { hard = false }: { readonly hard?: boolean } = {},
): Solution | undefined {
  return OPENERS[openerKey(lists, hard)];
}
