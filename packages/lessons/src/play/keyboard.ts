import { spellWord } from '@sprout-arcade/wordle-core';
import type { Activity } from '../activity.js';
import { withPlainMarks } from '../text.js';

/** A list that uses any of an alphabet gets all of it, or the keys would rule out misspellings. */
const ALPHABETS = [
  '0123456789',
  'abcdefghijklmnopqrstuvwxyz',
  'αβγδεζηθικλμνξοπρςστυφχψω',
  'абвгдежзийклмнопрстуфхцчшщъыьэюя',
  'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
  'ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي',
].map((alphabet) => Array.from(alphabet));

/** What a pupil needs keys for, sorted: the list's alphabets, and its other letters and marks. */
export function keysFor({ kind, words, rules }: Activity): string[] {
  if (kind !== 'spell') return [];
  const used = words.flatMap(({ word }) => spellWord(withPlainMarks(word), rules).letters);
  const bare = new Set(used.map((letter) => letter.normalize('NFD').charAt(0)));
  const alphabets = ALPHABETS.filter((alphabet) => alphabet.some((letter) => bare.has(letter)));
  return [...new Set([...used, ...alphabets.flat()])].sort();
}
