import { capitals } from '@sprout-arcade/wordle-core';
import type { Candidates } from '@sprout-arcade/wordle-core/advice';
import { listOf, type WordleText } from '../../drawing/text.js';

/** The first of some words, and how many more there are. */
export function nameWords(words: readonly string[], most: number, t: WordleText): string {
  const named = words.slice(0, most).map(capitals);
  const count = words.length - most;
  return listOf(count > 0 ? [...named, t('words.more', { count })] : named, t);
}

/**
 * The likely words, and how many others fit. Those go unnamed, since the legal words include slurs.
 * "Only" is said when no other legal word fits.
 */
export function describeCandidates(
  { likely, others }: Candidates,
  most: number,
  t: WordleText,
): string[] {
  const words = nameWords(likely, most, t);
  if (others.length === 0) {
    return [t(likely.length === 1 ? 'words.only' : 'words.all', { words })];
  }
  return [t('words.likely', { words }), t('words.rarer', { count: others.length })];
}
