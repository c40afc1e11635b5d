// The numbers in a receipt. A word that was right at once takes none, which keeps receipts short.
import { readNickname } from '@sprout-arcade/dobble-core/room';
import { entryAt, type Activity } from '../activity.js';
import { LESSON_LIMITS } from '../limits.js';
import type { Match } from '../play/steps.js';
import { MARKS, type TurnReport, type WordReport } from '../results/report.js';
import { tidy } from '../text.js';
import type { NumberReader } from './digits.js';

/** What a receipt says. Every word has a report, since the play is finished. */
export interface ReceiptBody {
  readonly name: string;
  readonly words: readonly WordReport[];
}

const RIGHT: WordReport = { mark: 'right', tries: 1, isOver: true };

/** A number holds both a mark and the tries, which are fewer than this. */
const TRIES_BASE = 8;

/** In code points. A name of emoji has many for each character. */
const LONGEST_TEXT = 400;

const codePoints = (text: string): number[] => Array.from(text, (one) => one.codePointAt(0) ?? 0);

const writeText = (points: readonly number[]): number[] => [points.length, ...points];

function readText(next: NumberReader): number[] {
  return Array.from({ length: next(LONGEST_TEXT) }, () => next(0x10ffff));
}

function sharedStart(first: readonly number[], second: readonly number[]): number {
  const differing = first.findIndex((point, at) => point !== second[at]);
  return differing < 0 ? first.length : differing;
}

/** A misspelling as how much of the word's start and end it keeps, and what comes between. */
function writeMisspelling(misspelling: string, word: string): number[] {
  const [typed, right] = [codePoints(misspelling), codePoints(word)];
  const start = sharedStart(typed, right);
  const end = sharedStart(typed.slice(start).reverse(), right.slice(start).reverse());
  return [start, end, ...writeText(typed.slice(start, typed.length - end))];
}

function readMisspelling(next: NumberReader, word: string): string {
  const right = codePoints(word);
  const [start, end] = [right.slice(0, next()), right.slice(right.length - next(right.length))];
  const text = tidy(String.fromCodePoint(...start, ...readText(next), ...end));
  if (text.length > LESSON_LIMITS.attemptLength) throw new RangeError('the attempt is too long');
  return text;
}

const writeTurn = ({ mark, tries }: TurnReport): number => MARKS.indexOf(mark) * TRIES_BASE + tries;

function readTurn(next: NumberReader): TurnReport {
  const value = next(MARKS.indexOf('playing') * TRIES_BASE - 1);
  const mark = MARKS[Math.floor(value / TRIES_BASE)] ?? 'missed';
  return { mark, tries: value % TRIES_BASE, isOver: true };
}

function writeWord(activity: Activity, report: WordReport, place: number): number[] {
  const { misspelling = '', mistakes = [], again } = report;
  if (!again) return [place, writeTurn(report)];
  const wrong =
    activity.kind === 'spell'
      ? writeMisspelling(misspelling, entryAt(activity, place).word)
      : [mistakes.length, ...mistakes.flat()];
  return [place, writeTurn(report), writeTurn(again), ...wrong];
}

function readWord(activity: Activity, next: NumberReader, place: number): WordReport {
  const first = readTurn(next);
  if (first.mark !== 'missed') return first;
  const report = { ...first, again: readTurn(next) };
  if (activity.kind === 'spell') {
    const misspelling = readMisspelling(next, entryAt(activity, place).word);
    return misspelling === '' ? report : { ...report, misspelling };
  }
  const last = activity.words.length - 1;
  const length = next(LESSON_LIMITS.tries.match);
  const mistakes = Array.from({ length }, (): Match => [next(last), next(last)]);
  return length === 0 ? report : { ...report, mistakes };
}

/** The numbers for a name and its reports. */
export function writeBody(activity: Activity, { name, words }: ReceiptBody): number[] {
  const others = [...words.entries()].filter(([, { mark }]) => mark !== 'right');
  return [
    ...writeText(codePoints(name)),
    others.length,
    ...others.flatMap(([place, report]) => writeWord(activity, report, place)),
  ];
}

/** Reads what `writeBody` wrote. It throws if the numbers could not have come from there. */
export function readBody(activity: Activity, next: NumberReader): ReceiptBody {
  const name = readNickname(String.fromCodePoint(...readText(next)));
  if (name === null) throw new RangeError('the name is not one that a pupil could have');
  const words = activity.words.map(() => RIGHT);
  for (let left = next(words.length); left > 0; left--) {
    const place = next(words.length - 1);
    words[place] = readWord(activity, next, place);
  }
  return { name, words };
}
