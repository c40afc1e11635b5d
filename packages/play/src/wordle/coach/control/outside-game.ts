import {
  findIgnoredClue,
  foldLetters,
  GUESS_LIMIT,
  scoreGuess,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { GAME_LANGUAGES, type GameLanguage } from '../../control/language.js';
import { alphabetIn } from '../../control/letters.js';
import { rulesIn } from '../../control/words.js';
import type { OutsideQuestion } from './request.js';

/** A game played elsewhere, as its player types it. */
export interface TypedGame {
  readonly language: GameLanguage;
  /** With spaces, commas or the like between them. */
  readonly guesses: string;
  /** If it is blank, the last guess was the answer. */
  readonly answer: string;
  readonly hard: boolean;
}

/** A game played elsewhere, with its words in lower case and without accents. */
export interface OutsideGame extends Omit<TypedGame, 'guesses'> {
  readonly guesses: readonly string[];
}

/** Why a typed game cannot be reviewed, and the word at fault. */
export interface GameFault {
  readonly code: 'empty' | 'letters' | 'language' | 'length' | 'many' | 'early' | 'hard';
  readonly word: string;
  /** The letters in the first guess. */
  readonly length: number;
}

const SEPARATORS = /[\s,;/>→，、]+/u;

/** A word as it is compared, or undefined if it is not 4 to 8 of the language's letters. */
export function readWord(text: string, language: GameLanguage): string | undefined {
  const { letters: alphabet, rules } = alphabetIn(language);
  const letters = foldLetters(text.trim(), rules);
  const isWord = letters.every((letter) => alphabet.includes(letter));
  return isWord && WORD_LENGTHS.includes(letters.length) ? letters.join('') : undefined;
}

/** A game's guesses with their colours. */
function historyOf({ guesses, answer, language }: OutsideGame): ScoredGuess[] {
  const rules = rulesIn(language);
  return guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer, rules) }));
}

/** Checks a typed game. Its words need not be in our lists, since the other game has its own. */
export function readGame(typed: TypedGame): { game: OutsideGame } | { fault: GameFault } {
  const { language, hard } = typed;
  const texts = typed.guesses.split(SEPARATORS).filter((text) => text !== '');
  const length = readWord(texts[0] ?? '', language)?.length ?? 0;
  const refuse = (code: GameFault['code'], word = ''): { fault: GameFault } => ({
    fault: { code, word, length },
  });
  if (texts.length === 0) return refuse('empty');
  if (texts.length > GUESS_LIMIT) return refuse('many');

  const guesses: string[] = [];
  for (const text of [...texts, typed.answer.trim() || (texts.at(-1) ?? '')]) {
    const word = readWord(text, language);
    if (word === undefined) {
      const isForeign = GAME_LANGUAGES.some((other) => readWord(text, other));
      return refuse(isForeign ? 'language' : 'letters', text);
    }
    if (word.length !== length) return refuse('length', text);
    guesses.push(word);
  }
  const answer = guesses.pop() ?? '';
  if (guesses.slice(0, -1).includes(answer)) return refuse('early', answer);

  const game = { language, guesses, answer, hard };
  const history = historyOf(game);
  const illegal = guesses.find(
    (guess, index) => hard && findIgnoredClue(guess, history.slice(0, index), rulesIn(language)),
  );
  return illegal === undefined ? { game } : refuse('hard', illegal);
}

/** The question that asks for a game's review. */
export function reviewQuestion(game: OutsideGame): OutsideQuestion {
  const { language, answer, hard } = game;
  const { length } = answer;
  return { task: 'outside', language, length, history: historyOf(game), answer, hard };
}
