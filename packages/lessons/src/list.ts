import * as z from 'zod/mini';
import { LESSON_LIMITS } from './limits.js';
import { keyOf, tidy } from './text.js';

/** A word, and its clue or translation, which is empty if it has none. */
export interface Entry {
  readonly word: string;
  readonly clue: string;
}

/** A teacher's list. Its title may be empty. */
export interface WordList {
  readonly title: string;
  readonly words: readonly Entry[];
}

/** Why a list cannot be used. `index` counts the entries as they were given, from 0. */
export type ListProblem =
  | { readonly code: 'no-words' }
  | { readonly code: 'many-words' | 'long-title'; readonly limit: number }
  | { readonly code: 'long-word' | 'long-clue'; readonly index: number; readonly limit: number }
  | { readonly code: 'blank-word'; readonly index: number };

/** The shape of a list. `makeList` applies the limits. */
export const listSchema = z.object({
  title: z.string(),
  words: z.readonly(z.array(z.object({ word: z.string(), clue: z.string() }))),
}) satisfies z.ZodMiniType<WordList>;

function problemOf({ word, clue }: Entry, index: number): ListProblem | undefined {
  const { wordLength, clueLength } = LESSON_LIMITS;
  if (word.length > wordLength) return { code: 'long-word', index, limit: wordLength };
  if (clue.length > clueLength) return { code: 'long-clue', index, limit: clueLength };
  return keyOf(word, { skipMarks: true }) === '' ? { code: 'blank-word', index } : undefined;
}

/**
 * Tidies a list and holds it to the limits. Blank rows are dropped. So is a word that comes again
 * with the same clue, and `repeats` has each of those.
 */
export function makeList(
  given: WordList,
): { readonly list: WordList; readonly repeats: Entry[] } | { readonly problem: ListProblem } {
  const { titleLength, words: most } = LESSON_LIMITS;
  const title = tidy(given.title);
  if (title.length > titleLength) return { problem: { code: 'long-title', limit: titleLength } };

  const kept = new Map<string, Entry>();
  const repeats: Entry[] = [];
  for (const [index, { word, clue }] of given.words.entries()) {
    const entry = { word: tidy(word), clue: tidy(clue) };
    if (entry.word === '' && entry.clue === '') continue;
    const problem = problemOf(entry, index);
    if (problem) return { problem };
    const key = `${keyOf(entry.word)}\n${keyOf(entry.clue)}`;
    if (kept.has(key)) repeats.push(entry);
    else kept.set(key, entry);
    if (kept.size > most) return { problem: { code: 'many-words', limit: most } };
  }
  if (kept.size === 0) return { problem: { code: 'no-words' } };
  return { list: { title, words: [...kept.values()] }, repeats };
}
