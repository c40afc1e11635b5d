// The order of pupils in the results, and who among them needs help.
import type { PupilReport } from '@sprout-arcade/lessons';

/** The ways to order the table. */
export const ORDERS = ['name', 'missed'] as const;

/** One of `ORDERS`. */
export type Order = (typeof ORDERS)[number];

/** Pupils by name, or with those who missed most first. */
export function inOrder(
  pupils: readonly PupilReport[],
  order: Order,
  language: string,
): PupilReport[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return pupils.toSorted(
    (a, b) => (order === 'missed' ? b.missed - a.missed : 0) || compare(a.name, b.name),
  );
}

/** Those who missed at least two words, and a third of those that they tried. The worst come first. */
export function needingHelp(pupils: readonly PupilReport[]): PupilReport[] {
  const share = ({ right, missed }: PupilReport): number => missed / (right + missed);
  return pupils
    .filter((pupil) => pupil.missed >= 2 && share(pupil) >= 1 / 3)
    .sort((a, b) => share(b) - share(a) || b.missed - a.missed);
}
