import { createRandom, type Seed } from '@sprout-arcade/random';
import { Dictionary, distinctWords, type DictionaryOptions } from './dictionary.js';
import { dodgeGuess } from './dodge.js';
import { foldWord } from './fold.js';
import { fitsClues, isWin, type ScoredGuess } from './history.js';
import type { LetterRules } from './letter-rules.js';
import type { ModeRules } from './modes.js';
import { scoreGuess } from './score.js';
import { foldLetters } from './word.js';

/** A game in any mode. Its clues and its outcome are worked out from this, so they cannot disagree. */
export interface GameState {
  readonly mode: ModeRules;
  /** One for each board, all of one length. An evasive game has any word that fits so far. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** With rules, each guess is kept as the answer or the dictionary spells it. */
  readonly rules?: LetterRules;
}

/** Whether a game is over, and how. */
export type Outcome = 'playing' | 'won' | 'lost';

/** Knows the legal guesses, and perhaps how they are spelt. */
export type GuessSource = Pick<Dictionary, 'isWordInDictionary'> &
  Partial<Pick<Dictionary, 'spellingOf'>>;

/** What `playGuess` needs besides the game. */
export interface GuessOptions {
  readonly dictionary: GuessSource;
  /** The words that an evasive word may become. With none, it stays as it is. */
  readonly candidates?: readonly string[];
  /** It chooses among the candidates that dodge equally well. 0 by default. */
  readonly seed?: Seed;
}

function hasSameLength(a: string, b: string, rules?: LetterRules): boolean {
  return foldLetters(a, rules).length === foldLetters(b, rules).length;
}

/**
 * Draws a different word of one length for each of a mode's boards. A single board's is drawn as a
 * `Dictionary` draws it, and so is unlike `lastWord`.
 */
export function drawAnswers(
  { boards }: ModeRules,
  options: Pick<DictionaryOptions, 'answers' | 'seed' | 'lastWord' | 'rules'>,
): string[] {
  if (!Number.isInteger(boards) || boards < 1) {
    throw new RangeError(`boards must be a whole number from 1 up, not ${boards}`);
  }
  const { answers, seed = 0, lastWord, rules } = options;
  if (boards === 1) {
    return [new Dictionary({ answers, guesses: [], seed, lastWord, rules }).getNewWord()];
  }

  const byLength = new Map<number, string[]>();
  for (const word of createRandom(seed).shuffle(distinctWords(answers, rules))) {
    const { length } = foldLetters(word, rules);
    const drawn = [...(byLength.get(length) ?? []), word];
    if (drawn.length === boards) return drawn;
    byLength.set(length, drawn);
  }
  throw new RangeError(`answers must hold at least ${boards} different words of one length`);
}

/** Each board's history: the guesses as its word scored them, up to the one that found it. */
export function scoreBoards({ answers, guesses, rules }: GameState): ScoredGuess[][] {
  return answers.map((answer) => {
    const history = guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer, rules) }));
    const found = history.findIndex(isWin);
    return found < 0 ? history : history.slice(0, found + 1);
  });
}

/**
 * How a game stands, from its boards' histories. It needs no answer, so a client can ask too.
 * `guessCount` is for a caller that holds fewer guesses than were spent.
 */
export function outcomeOf(
  { boards, guessLimit }: ModeRules,
  histories: readonly (readonly ScoredGuess[])[],
  guessCount = Math.max(0, ...histories.map(({ length }) => length)),
): Outcome {
  if (histories.filter((history) => history.some(isWin)).length >= boards) return 'won';
  return guessCount < guessLimit ? 'playing' : 'lost';
}

/** An evasive game's answer after a guess. The present one always fits, whatever the lists hold. */
function dodge(
  game: GameState,
  guess: string,
  { candidates = [], seed = 0 }: GuessOptions,
): string {
  if (game.answers.length !== 1) {
    throw new RangeError(`an evasive game must have one answer, not ${game.answers.length}`);
  }
  const { rules } = game;
  const history = scoreBoards(game).flat();
  const fitting = [...new Set([...candidates, ...game.answers])].filter(
    (word) => hasSameLength(word, guess, rules) && fitsClues(word, history, rules),
  );
  return createRandom(seed).pick(dodgeGuess(guess, fitting, rules));
}

/** A guess as the game keeps it, or undefined if it is not allowed. */
function spellGuess(
  { answers, rules }: GameState,
  guess: string,
  dictionary: GuessSource,
): string | undefined {
  const answer = answers.find((word) => foldWord(word, rules) === foldWord(guess, rules));
  const listed = rules && (answer ?? dictionary.spellingOf?.(guess, rules));
  if (listed !== undefined) return listed;
  return answer !== undefined || dictionary.isWordInDictionary(guess) ? guess : undefined;
}

/**
 * The game after one more guess, or null if the word has another length or is not in the dictionary.
 * An answer is always allowed, so a game can be won even after the lists have changed.
 */
export function playGuess(game: GameState, guess: string, options: GuessOptions): GameState | null {
  const { mode, answers, guesses, rules } = game;
  if (answers.length !== mode.boards) {
    throw new RangeError(`a game needs ${mode.boards} answers, one a board, not ${answers.length}`);
  }
  const outcome = outcomeOf(mode, scoreBoards(game));
  if (outcome !== 'playing') throw new RangeError(`the game is already ${outcome}`);

  if (!answers.every((answer) => hasSameLength(answer, guess, rules))) return null;
  const spelt = spellGuess(game, guess, options.dictionary);
  if (spelt === undefined) return null;
  return {
    ...game,
    answers: mode.isEvasive ? [dodge(game, guess, options)] : answers,
    guesses: [...guesses, spelt],
  };
}
