import type { MatchTask } from '@sprout-arcade/lessons';
import { SMALLEST_TYPE } from '../../../games/dobble/layout/legibility.js';
import { layoutWords, type Place } from '../../../games/dobble/layout/word-card.js';

/** Where the labels lie on the two round cards. */
interface Layout {
  readonly word: readonly Place[];
  readonly clue: readonly Place[];
}

/** Lays out a turn on round cards so many pixels wide, or gives null if a label would be too small. */
export function layoutCards(
  { words, clues }: Pick<MatchTask, 'words' | 'clues'>,
  turn: number,
  pixels: number,
): Layout | null {
  // With one seed, two labels in the same position would lie alike, and look like a pair.
  const [word, clue] = [layoutWords(words, 2 * turn), layoutWords(clues, 2 * turn + 1)];
  const isLegible = ({ type }: Place): boolean => (type?.size ?? 0) * pixels >= SMALLEST_TYPE;
  return [...word, ...clue].every(isLegible) ? { word, clue } : null;
}
