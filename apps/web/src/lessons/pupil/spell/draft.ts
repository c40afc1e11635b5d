import type { SpellTask } from '@sprout-arcade/lessons';
import { spellWord } from '@sprout-arcade/wordle-core';
import { collectGraphemes } from 'unicode-segmenter/grapheme';

/** Keys that type nothing have names such as `Shift` and `F2`. */
const KEY_NAME = /^[A-Z]\w/;

/** The typed text after a key, or undefined if the key neither types nor erases. */
export function draftAfter(draft: string, key: string): string | undefined {
  if (key === 'Backspace') return collectGraphemes(draft).slice(0, -1).join('');
  return KEY_NAME.test(key) ? undefined : draft + key;
}

/** Typed text as a task takes it. A spelling has any length, and a guess has only the word's letters. */
export function fitDraft({ isGuessed, shape }: SpellTask, text: string): string {
  if (!isGuessed) return text.trimStart().replace(/\s+/g, ' ');
  return spellWord(text, { skipMarks: true }).letters.slice(0, shape?.length).join('');
}
