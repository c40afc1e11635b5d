import { createRandom, type Seed } from '@sprout-arcade/random';
import { Dictionary, type DictionaryOptions } from './dictionary.js';
import { dodgeGuess } from './dodge.js';
import { fitsClues, isWin, type ScoredGuess } from './history.js';
import type { ModeRules } from './modes.js';
import { scoreGuess } from './score.js';
import { lettersOf, normaliseWord } from './word.js';

/** A game in any mode. Its clues and its outcome are worked out from this, so they cannot disagree. */
export interface GameState {
  readonly mode: ModeRules;
  /** One for each board, all of one length. An evasive game has any word that fits so far. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
}

/** Whether a game is over, and how. */
export type Outcome = 'playing' | 'won' | 'lost';

/** What `playGuess` needs besides the game. */
export interface GuessOptions {
  readonly dictionary: Pick<Dictionary, 'isWordInDictionary'>;
  /** The words that an evasive word may become. With none, it stays as it is. */
  readonly candidates?: readonly string[];
  /** It chooses among the candidates that dodge equally well. 0 by default. */
  readonly seed?: Seed;
}

function hasSameLength(a: string, b: string): boolean {
  return lettersOf(a).length === lettersOf(b).length;
}

/**
 * Draws a different word of one length for each of a mode's boards. A single board's is drawn as a
 * `Dictionary` draws it, and so is unlike `lastWord`.
 */
export function drawAnswers(
  { boards }: ModeRules,
  options: Pick<DictionaryOptions, 'answers' | 'seed' | 'lastWord'>,
): string[] {
  if (!Number.isInteger(boards) || boards < 1) {
    throw new RangeError(`boards must be a whole number from 1 up, not ${boards}`);
  }
  const { answers, seed = 0, lastWord } = options;
  if (boards === 1) return [new Dictionary({ answers, guesses: [], seed, lastWord }).getNewWord()];

  const distinct = [...new Map(answers.map((word) => [normaliseWord(word), word])).values()];
  const byLength = new Map<number, string[]>();
  for (const word of createRandom(seed).shuffle(distinct)) {
    const { length } = lettersOf(word);
    const drawn = [...(byLength.get(length) ?? []), word];
    if (drawn.length === boards) return drawn;
    byLength.set(length, drawn);
  }
  throw new RangeError(`answers must hold at least ${boards} different words of one length`);
}

/** Each board's history: the guesses as its word scored them, up to the one that found it. */
export function scoreBoards({ answers, guesses }: GameState): ScoredGuess[][] {
  return answers.map((answer) => {
    const history = guesses.map((guess) => ({ guess, results: scoreGuess(guess, answer) }));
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
  const history = scoreBoards(game).flat();
  const fitting = [...new Set([...candidates, ...game.answers])].filter(
    (word) => hasSameLength(word, guess) && fitsClues(word, history),
  );
  return createRandom(seed).pick(dodgeGuess(guess, fitting));
}

/**
 * The game after one more guess, or null if the word has another length or is not in the dictionary.
 * An answer is always allowed, so a game can be won even after the lists have changed.
 */
export function playGuess(game: GameState, guess: string, options: GuessOptions): GameState | null {
  const { mode, answers, guesses } = game;
  if (answers.length !== mode.boards) {
    throw new RangeError(`a game needs ${mode.boards} answers, one a board, not ${answers.length}`);
  }
  const outcome = outcomeOf(mode, scoreBoards(game));
  if (outcome !== 'playing') throw new RangeError(`the game is already ${outcome}`);

  if (!answers.every((answer) => hasSameLength(answer, guess))) return null;
  const isAnswer = answers.map(normaliseWord).includes(normaliseWord(guess));
  if (!isAnswer && !options.dictionary.isWordInDictionary(guess)) return null;
  return {
    mode,
    answers: mode.isEvasive ? [dodge(game, guess, options)] : answers,
    guesses: [...guesses, guess],
  };
}
