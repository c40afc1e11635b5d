// Pairs that need no typing.
import type { PictureSetId } from '@sprout-arcade/dobble-print';
import type { Language } from '@sprout-arcade/locales';
import { loadBuiltIns } from './built-ins.js';
import { wordRows, type Cell, type Row } from './rows.js';

/** Whole numbers from one to another, in either order. */
export type NumberRange = readonly [from: number, to: number];

/** The largest number that each set can be asked for. */
export const READY_LIMITS = { factor: 20, total: 100 } as const;

function numbersIn([from, to]: NumberRange): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => Math.min(from, to) + at);
}

/** Each product of some tables and factors: "7×8" with "56". */
export function timesTables(tables: NumberRange, factors: NumberRange): Row[] {
  return wordRows(
    numbersIn(tables).flatMap((table) =>
      numbersIn(factors).map((factor) => [`${table}×${factor}`, String(table * factor)]),
    ),
  );
}

/** Each way to make some totals: "3+?=10" with "7". */
export function numberBonds(totals: NumberRange): Row[] {
  return wordRows(
    numbersIn(totals).flatMap((total) =>
      numbersIn([0, total]).map((part) => [`${part}+?=${total}`, String(total - part)]),
    ),
  );
}

/** What one side of a built-in picture's pair shows: its name in a language, or the picture. */
export type PictureSide = Language | 'picture';

/** A pair for each picture of a set. A picture is called as the other side calls it. */
export async function pictureNames(
  set: PictureSetId,
  sides: readonly [PictureSide, PictureSide],
): Promise<Row[]> {
  const language = sides.find((side) => side !== 'picture') ?? 'en';
  const [first = [], second = []] = await Promise.all(
    sides.map(async (side): Promise<Cell[]> => {
      const pictures = await loadBuiltIns(set, side === 'picture' ? language : side);
      return side === 'picture' ? pictures : pictures.map(({ name }) => ({ name }));
    }),
  );
  return first.map((cell, at) => [cell, ...second.slice(at, at + 1)]);
}
