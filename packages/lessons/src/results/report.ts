import type { Activity } from '../activity.js';
import type { Match, Step } from '../play/steps.js';
import { isMissed, triesOf, turnsOf, type Turn } from '../play/turns.js';

/**
 * How a turn went: `right` at the first attempt, or `missed`. A word that plays as Sproutle is
 * `playing` until it is `guessed` or `missed`.
 */
export const MARKS = ['right', 'missed', 'guessed', 'playing'] as const;

/** How one of a word's turns went, and its attempts so far. */
export interface TurnReport {
  readonly mark: (typeof MARKS)[number];
  readonly tries: number;
  /** Whether the word has been found or shown. */
  readonly isOver: boolean;
}

/** How one pupil did at one word, the first time round. */
export interface WordReport extends TurnReport {
  /** The first attempt, as it was typed, if it was wrong. A guess in Sproutle is never one. */
  readonly misspelling?: string;
  /** The wrong matches that were made on this pair's cards. */
  readonly mistakes?: readonly Match[];
  /** The second turn of a missed word, once it has begun. */
  readonly again?: TurnReport;
}

/** A report for each word in the list's order, or null where the pupil has not tried it. */
export type WordReports = readonly (WordReport | null)[];

function reportTurn(turn: Turn): TurnReport {
  const found = turn.isGuessed ? 'guessed' : 'right';
  const unmissed = turn.ending ? found : 'playing';
  const mark = isMissed(turn) ? 'missed' : unmissed;
  return { mark, tries: triesOf(turn), isOver: turn.ending !== null };
}

function reportWord(turn: Turn, again: Turn | undefined): WordReport {
  const [misspelling] = isMissed(turn) && !turn.isGuessed ? turn.spellings : [];
  const mistakes = turn.matches.filter(([word, clue]) => word !== clue);
  return {
    ...reportTurn(turn),
    ...(misspelling !== undefined && { misspelling }),
    ...(mistakes.length > 0 && { mistakes }),
    ...(again && { again: reportTurn(again) }),
  };
}

/** What some turns say about each word. */
export function reportTurns(activity: Activity, turns: readonly Turn[]): WordReports {
  const byWord = (isAgain: boolean): Map<number, Turn> =>
    new Map(turns.filter((turn) => turn.isAgain === isAgain).map((turn) => [turn.word, turn]));
  const [first, second] = [byWord(false), byWord(true)];
  return activity.words.map((_, place) => {
    const turn = first.get(place);
    return turn ? reportWord(turn, second.get(place)) : null;
  });
}

/** What a pupil's steps say about each word. */
export function reportSteps(activity: Activity, steps: readonly Step[]): WordReports {
  return reportTurns(activity, turnsOf(activity, steps));
}

/** One pupil's figures. */
export interface Tally {
  /** The words whose first turn is over. */
  readonly done: number;
  /** The words that were right at the first attempt, or guessed. */
  readonly right: number;
  readonly missed: number;
  /** Every spelling, guess and match, in both rounds. */
  readonly attempts: number;
  /** Whether every word is done, and every missed one has had its second turn. */
  readonly isFinished: boolean;
}

/** Adds up a pupil's reports. */
export function tally(words: WordReports): Tally {
  const tried = words.filter((report) => report !== null);
  const count = (test: (report: WordReport) => boolean): number => tried.filter(test).length;
  const isSettled = ({ mark, isOver, again }: WordReport): boolean =>
    mark === 'missed' ? again?.isOver === true : isOver;
  return {
    done: count(({ isOver }) => isOver),
    right: count(({ mark }) => mark === 'right' || mark === 'guessed'),
    missed: count(({ mark }) => mark === 'missed'),
    attempts: tried.reduce((sum, { tries, again }) => sum + tries + (again?.tries ?? 0), 0),
    isFinished: count(isSettled) === words.length,
  };
}

/** A number for a pupil who joined, and text for one who sent a receipt. */
export type PupilId = number | string;

/** One row of a teacher's results. */
export interface PupilReport extends Tally {
  readonly id: PupilId;
  readonly name: string;
  /** What lets the pupil carry on elsewhere. A pupil who sent a receipt has none. */
  readonly personalCode: string | null;
  /** Whether it came from a receipt, which a determined pupil could forge. */
  readonly isSelfReported: boolean;
  readonly words: WordReports;
}
