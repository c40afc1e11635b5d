import { LIMITS } from './limits.js';
import { Refusal } from './reading.js';

/** One row of a file, and the line that it starts on, from 1. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Marks that come along with pasted text, and would make two equal-looking entries differ. */
const INVISIBLE = /[\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;

function tidyCell(cell: string, line: number): string {
  const text = cell.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  const control = /[\p{Cc}\p{Cs}]/u.exec(text)?.[0];
  if (control) {
    const hex = control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    throw new Refusal('control-code', { line, character: `U+${hex}` });
  }
  // Normalising a long run of accents takes quadratic time, and cannot shorten it enough.
  const composed = text.length > LIMITS.entryLength * 4 ? text : text.normalize('NFC');
  if (composed.length > LIMITS.entryLength) {
    throw new Refusal('too-long', { line, limit: LIMITS.entryLength });
  }
  return composed;
}

/** Drops blank rows, and leaves each cell trimmed, in NFC and safe to print. Blank cells stay. */
export function tidyRows(rows: readonly Row[]): Row[] {
  // A deck repeats each symbol many times.
  const known = new Map<string, string>();
  const tidy = (cell: string, line: number): string => {
    let text = known.get(cell);
    if (text === undefined) known.set(cell, (text = tidyCell(cell, line)));
    return text;
  };
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => tidy(cell, line)) }))
    .filter(({ cells }) => cells.some(Boolean));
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
