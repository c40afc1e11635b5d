import { spellWord } from '@sprout-arcade/wordle-core';
import type { Activity } from '../activity.js';

/** The letters beyond A to Z that a list needs, sorted, for a pupil whose keyboard lacks them. */
export function extraLetters({ kind, words, rules }: Activity): string[] {
  if (kind !== 'spell') return [];
  const all = words.flatMap(({ word }) => spellWord(word, { ...rules, skipMarks: true }).letters);
  return [...new Set(all)].filter((letter) => /[^ -~]/.test(letter)).sort();
}
