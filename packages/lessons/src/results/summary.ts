import { entryAt, type Activity } from '../activity.js';
import type { Entry, WordList } from '../list.js';
import { keyOf } from '../text.js';
import type { PupilReport } from './report.js';

/** A word that someone missed. `index` is its place in the list. */
interface HardWord extends Entry {
  readonly index: number;
  readonly missed: number;
  /** The pupils who either got it or missed it. */
  readonly tried: number;
}

/** A first attempt that was wrong, and how many pupils made it. */
interface Misspelling {
  readonly word: string;
  readonly text: string;
  readonly count: number;
}

/** A word and another word's clue, and how many pupils put them together. */
interface MistakenMatch extends Entry {
  readonly count: number;
}

/** What a class's results come to. Each list has the worst first, and leaves nothing out. */
export interface Summary {
  readonly hardest: readonly HardWord[];
  readonly misspellings: readonly Misspelling[];
  readonly mistakenMatches: readonly MistakenMatch[];
  /** Those who have done least come first. */
  readonly unfinished: readonly PupilReport[];
}

/** Counts the pupils who have each item, commonest first. Items with the same key are one. */
function countPupils<Item>(
  pupils: readonly PupilReport[],
  itemsOf: (pupil: PupilReport) => (readonly [key: string, item: Item])[],
): (Item & { count: number })[] {
  const counted = new Map<string, Item & { count: number }>();
  for (const [key, item] of pupils.flatMap((pupil) => [...new Map(itemsOf(pupil))])) {
    const known = counted.get(key) ?? { ...item, count: 0 };
    counted.set(key, { ...known, count: known.count + 1 });
  }
  return [...counted.values()].sort((a, b) => b.count - a.count);
}

function hardestWords(activity: Activity, pupils: readonly PupilReport[]): HardWord[] {
  return activity.words
    .map((entry, index) => {
      const marks = pupils.map(({ words }) => words[index]?.mark);
      const missed = marks.filter((mark) => mark === 'missed').length;
      const tried = marks.filter((mark) => mark && mark !== 'playing').length;
      return { ...entry, index, missed, tried };
    })
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.tried - b.tried);
}

/** Sums up a class's results. */
export function summarise(activity: Activity, pupils: readonly PupilReport[]): Summary {
  const misspellings = countPupils(pupils, ({ words }) =>
    words.flatMap((report, index) => {
      const text = report?.misspelling;
      if (text === undefined) return [];
      const key = `${index} ${keyOf(text, activity.rules)}`;
      return [[key, { word: entryAt(activity, index).word, text }] as const];
    }),
  );
  const mistakenMatches = countPupils(pupils, ({ words }) =>
    words
      .flatMap((report) => report?.mistakes ?? [])
      .map(([word, clue]) => [
        `${word} ${clue}`,
        { word: entryAt(activity, word).word, clue: entryAt(activity, clue).clue },
      ]),
  );
  return {
    hardest: hardestWords(activity, pupils),
    misspellings,
    mistakenMatches,
    unfinished: pupils.filter(({ isFinished }) => !isFinished).sort((a, b) => a.done - b.done),
  };
}

/** A new list of the words that anyone missed, hardest first. It has no words if none was missed. */
export function missedList({ hardest }: Summary, title: string): WordList {
  return { title, words: hardest.map(({ word, clue }) => ({ word, clue })) };
}
