import { LIMITS } from './limits.js';
import { Refusal, type Row } from './reading.js';

/** Marks that come along with pasted text, and would make two equal-looking entries differ. */
const INVISIBLE = /[\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;

const tooLong = (line: number): Refusal =>
  new Refusal('too-long', { line, limit: LIMITS.entryLength });

function tidyCell(cell: string, line: number): string {
  if (cell.length > LIMITS.cellLength) throw tooLong(line);
  const text = cell.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  const control = /[\p{Cc}\p{Cs}]/u.exec(text)?.[0];
  if (control) {
    const hex = control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    throw new Refusal('control-code', { line, character: `U+${hex}` });
  }
  // Normalising a long run of accents takes quadratic time, and cannot shorten it enough.
  return text.length > LIMITS.entryLength * 4 ? text : text.normalize('NFC');
}

/** The text of a cell that is used. One that is not may be longer. */
export function requireShort(text: string, line: number): string {
  if (text.length > LIMITS.entryLength) throw tooLong(line);
  return text;
}

/**
 * Drops blank rows, and leaves each cell trimmed, in NFC and safe to print. Blank cells stay. A cell
 * that is sure to be used is refused at once if it is too long: any, with `usesAll`.
 */
export function tidyRows(rows: readonly Row[], usesAll: boolean): Row[] {
  // A deck repeats each symbol many times.
  const known = new Map<string, string>();
  const tidy = (cell: string, { line, cells }: Row): string => {
    let text = known.get(cell);
    if (text === undefined) known.set(cell, (text = tidyCell(cell, line)));
    return usesAll || cells.length === 1 ? requireShort(text, line) : text;
  };
  return rows
    .map((row) => ({ line: row.line, cells: row.cells.map((cell) => tidy(cell, row)) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** The numbers, from 1, of the columns that hold anything. */
export function filledColumns(rows: readonly Row[]): number[] {
  const numbers = new Set<number>();
  for (const { cells } of rows) {
    for (let at = 0; at < cells.length; at++) if (cells[at]) numbers.add(at + 1);
  }
  return [...numbers].sort((a, b) => a - b);
}

/** The cells of a row that are not blank. */
export function filled(row: Row): string[] {
  return row.cells.filter(Boolean);
}

/** Where a row is and how it starts, for a message. */
export function cite(row: Row): { line: number; text: string } {
  return {
    line: row.line,
    text: filled(row)
      .join(', ')
      .replace(/(?<=^.{40}).+/u, '…'),
  };
}
