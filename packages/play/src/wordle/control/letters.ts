import { foldWord, spellWord } from '@sprout-arcade/wordle-core';
import { rulesOf, type WordleGame } from './game.js';

/** The rows of an English keyboard. */
export const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => Array.from(row));

/** A to Z. */
export const ENGLISH_LETTERS: readonly string[] = QWERTY.flat();

/** Keys that type nothing have names such as `Enter`, `F2` and `Ctrl+C`. */
const KEY_NAME = /^[A-Z][\w+]/;

/** Whatever is neither a letter nor a sign on one, such as a hyphen or a dead key's lone accent. */
const NOT_LETTERS = /^\p{M}+|[^\p{L}\p{M}]|[ˆˇ]/gu;

/** The letters that a game has keys for besides A to Z. */
export function ownLetters({ hosted, rules }: WordleGame): readonly string[] {
  return hosted?.letters ?? Array.from(rules?.distinct ?? '');
}

/**
 * The letters of some text that a game takes, however many. A class game takes any, since only its
 * server knows every legal guess.
 */
export function lettersTyped(game: WordleGame, text: string): string[] {
  const own = ownLetters(game);
  const rules = rulesOf(game);
  // A Turkish keyboard's I is the capital of ı.
  const typed = own.includes('ı') ? text.replaceAll('I', 'ı') : text;
  const { letters } = spellWord(typed.replace(NOT_LETTERS, ''), rules);
  if (game.hosted) return letters;
  return letters.filter((letter) => [...ENGLISH_LETTERS, ...own].includes(foldWord(letter, rules)));
}

/**
 * The draft after a key, or undefined if the key types no letter. A vowel sign joins the letter
 * before it. Outside a text field some browsers report a dead key and then the bare letter, which
 * stands for its accented form where the list has only one.
 */
export function draftAfter(
  game: WordleGame,
  key: string,
  afterDeadKey: boolean,
): string[] | undefined {
  if (KEY_NAME.test(key)) return undefined;
  const bare = foldWord(key);
  const [accented, ...others] = ownLetters(game).filter(
    (letter) => afterDeadKey && letter !== bare && letter.normalize('NFD').startsWith(bare),
  );
  const before = game.draft.join('');
  const draft = lettersTyped(game, before + (others.length === 0 ? (accented ?? key) : key));
  return draft.join('') === before ? undefined : draft;
}
