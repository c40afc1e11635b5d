import {
  foldLetters,
  MODES,
  outcomeOf,
  scoreBoards,
  type GameState,
  type GuessResult,
  type LetterRules,
  type Outcome,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import type { GameLanguage } from './language.js';
import type { ModeName } from './mode.js';

/** Whether a game is over, and how. Only a game on a server can expire. */
type Status = Outcome | 'expired' | 'closed';

/** What a server has said of a game whose word it keeps. */
export interface HostedGame {
  readonly userId: number;
  /** Every letter in the teacher's lists. */
  readonly letters: readonly string[];
  /** What stands before each letter of the word and after the last, if anything does. */
  readonly marks?: readonly string[];
  readonly direction?: 'rtl';
  /** One row for each of the game's guesses. */
  readonly results: readonly (readonly GuessResult[])[];
  /** Guesses that the server counted, but whose replies never arrived. */
  readonly unanswered: number;
  readonly expired: boolean;
  /** Set if it expired because the teacher's words changed. */
  readonly outdated?: boolean;
}

/** One game, as it is stored. Clues and status are worked out from it, so they cannot disagree. */
export interface WordleGame {
  /** The same in every tab that plays this game, so that its result counts once. */
  readonly id: string;
  readonly kind: ModeName;
  /** The language of its words. A class game has none, since a teacher's may be in any. */
  readonly language?: GameLanguage;
  /** A daily game's day, and whether it is being played too late to count for the streak. */
  readonly daily?: { readonly day: number; readonly late: boolean };
  readonly hosted?: HostedGame;
  /** What counted as a letter when it began. Read it through `rulesOf`. */
  readonly rules?: LetterRules;
  readonly length: number;
  /** One a board. An evasive game has any word that fits so far; a hosted one none until its end. */
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  /** The letters typed towards the next guess. */
  readonly draft: readonly string[];
  /** Whether every guess was made in hard mode. */
  readonly hard: boolean;
  /** Set once the coach has given anything away. */
  readonly hinted?: boolean;
  /** The imported result that closes an unfinished board. It is looked up, and never stored here. */
  readonly closedBy?: { readonly won: boolean; readonly guesses: number };
}

/** A game with nothing guessed or typed. */
export function startGame(
  id: string,
  kind: ModeName,
  answers: readonly string[],
  rules?: LetterRules,
): WordleGame {
  const { length } = foldLetters(answers[0] ?? '', rules);
  return {
    id,
    kind,
    ...(rules && { rules }),
    length,
    answers,
    guesses: [],
    draft: [],
    hard: false,
  };
}

/** A game's letter rules. A class game that has none began in release 1.0.0. */
export function rulesOf({ rules, hosted }: WordleGame): LetterRules | undefined {
  return rules ?? (hosted && { codePoints: true });
}

/** The game as the core's referee takes it. */
export function gameStateOf({ kind, answers, guesses, rules }: WordleGame): GameState {
  return { mode: MODES[kind], answers, guesses, rules };
}

/** The history of each of a game's boards. A hosted game's is what its server replied. */
export function historiesOf(game: WordleGame): ScoredGuess[][] {
  const { guesses, hosted } = game;
  if (!hosted) return scoreBoards(gameStateOf(game));
  return [hosted.results.map((results, row) => ({ guess: guesses[row] ?? '', results }))];
}

/** How many guesses have been spent. */
export function guessesSpent({ guesses, hosted }: WordleGame): number {
  return guesses.length + (hosted?.unanswered ?? 0);
}

/** Whether a game is over, and how. */
export function statusOf(game: WordleGame): Status {
  if (game.closedBy) return 'closed';
  const outcome = outcomeOf(MODES[game.kind], historiesOf(game), guessesSpent(game));
  return outcome === 'playing' && game.hosted?.expired ? 'expired' : outcome;
}

/** Whether there is a game, and it is not over. */
export function isPlaying(game: WordleGame | null): boolean {
  return game !== null && statusOf(game) === 'playing';
}

/** Whether a game was won or lost, and so has a result to count and to share. */
export function hasResult(game: WordleGame): boolean {
  return ['won', 'lost'].includes(statusOf(game));
}

/** What the coach can do for a game. It cannot help in a class game, whose lists are on the server. */
export function coachTask(game: WordleGame | null): 'hint' | 'review' | null {
  if (!game || game.hosted || game.closedBy) return null;
  return isPlaying(game) ? 'hint' : 'review';
}

/** Whether hard mode binds a game's next guess. It never does on several boards. */
export function isHardMode({ kind }: WordleGame, { hard }: { readonly hard: boolean }): boolean {
  return hard && MODES[kind].boards === 1;
}

/** Whether anything has been typed. */
export function isBegun({ guesses, draft }: WordleGame): boolean {
  return guesses.length + draft.length > 0;
}

/** Whether there is a game that has been begun and not finished. */
export function isUnderWay(game: WordleGame | null): boolean {
  return game !== null && isBegun(game) && isPlaying(game);
}

/** A daily game counts for the streak if it is begun on its day, and finished by the next. */
export function withLateness(game: WordleGame, before: WordleGame, today: number): WordleGame {
  if (!game.daily) return game;
  const { day, late } = game.daily;
  return { ...game, daily: { day, late: isBegun(before) ? late || today > day + 1 : today > day } };
}
