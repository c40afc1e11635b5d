import { foldWord, spellWord, type LetterRules } from '@sprout-arcade/wordle-core';
import { rulesOf, type WordleGame } from './game.js';
import type { GameLanguage } from './language.js';
import { rulesIn } from './words.js';

/** The rows of an English keyboard. */
export const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => Array.from(row));

/** A to Z. */
export const ENGLISH_LETTERS: readonly string[] = QWERTY.flat();

/** Keys that type nothing have names such as `Enter`, `F2` and `Ctrl+C`. */
const KEY_NAME = /^[A-Z][\w+]/;

/** Whatever is neither a letter nor a sign on one, such as a hyphen or a dead key's lone accent. */
const NOT_LETTERS = /^\p{M}+|[^\p{L}\p{M}]|[ˆˇ]/gu;

/** What can be typed into a row. It holds nothing of a game, so any row of tiles can have one. */
export interface Alphabet {
  /** The letters that have keys, as they are compared. */
  readonly letters: readonly string[];
  readonly rules?: LetterRules;
  /** Whose keyboard to draw. English by default. */
  readonly language?: GameLanguage;
  /** Whether letters that have no key are taken too. */
  readonly isOpen?: boolean;
}

/** The alphabet of Sproutle's own words in a language. */
export function alphabetIn(language: GameLanguage, rules = rulesIn(language)): Alphabet {
  return { letters: [...ENGLISH_LETTERS, ...Array.from(rules?.distinct ?? '')], rules, language };
}

/** A game's alphabet. A class game's is open, since only its server knows every legal guess. */
export function alphabetOf(game: WordleGame): Alphabet {
  const rules = rulesOf(game);
  if (game.hosted) return { letters: game.hosted.letters, rules, isOpen: true };
  return alphabetIn(game.language ?? 'en', rules);
}

/** The letters of some text that an alphabet takes, however many. */
export function lettersTyped({ letters, rules, isOpen }: Alphabet, text: string): string[] {
  // A Turkish keyboard's I is the capital of ı.
  const typed = letters.includes('ı') ? text.replaceAll('I', 'ı') : text;
  const spelt = spellWord(typed.replace(NOT_LETTERS, ''), rules).letters;
  return isOpen ? spelt : spelt.filter((letter) => letters.includes(foldWord(letter, rules)));
}

/**
 * The draft after a key, or undefined if the key types no letter. A vowel sign joins the letter
 * before it. Outside a text field some browsers report a dead key and then the bare letter, which
 * stands for its accented form where the list has only one.
 */
export function draftAfter(
  alphabet: Alphabet,
  draft: readonly string[],
  key: string,
  afterDeadKey = false,
): string[] | undefined {
  if (KEY_NAME.test(key)) return undefined;
  const bare = foldWord(key);
  const [accented, ...others] = alphabet.letters.filter(
    (letter) => afterDeadKey && letter !== bare && letter.normalize('NFD').startsWith(bare),
  );
  const before = draft.join('');
  const after = lettersTyped(alphabet, before + (others.length === 0 ? (accented ?? key) : key));
  return after.join('') === before ? undefined : after;
}
