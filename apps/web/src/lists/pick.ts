// What a click in the table means, as the options that a flag or a control would set.
import type { Layout } from '@sprout-arcade/lists';
import type { LayoutOptions, ListKind } from './list-source.js';

/** What the table shows as chosen: what was read or, after a refusal, what the user has said. */
export function shownLayout(kind: ListKind, options: LayoutOptions, read?: Layout): Layout {
  if (read) return read;
  const said = { list: [options.column], pairs: options.pairColumns ?? [], deck: [] }[kind];
  return {
    headerRows: options.headerRows ?? 0,
    columns: said.filter((column) => typeof column === 'number'),
  };
}

/** Makes a row the last of the header, or an entry again if it was in the header. */
export function pickRow({ headerRows }: Layout, index: number): LayoutOptions {
  return { headerRows: index < headerRows ? index : index + 1 };
}

/** Of a pair, a third column replaces the second, and a chosen one is dropped unless it is alone. */
function pickSide(chosen: readonly number[], column: number): LayoutOptions {
  const [other] = chosen.filter((each) => each !== column);
  if (other === undefined) return { pairColumns: [column] };
  return { pairColumns: chosen.includes(column) ? [other] : [other, column] };
}

/** Leaves a deck's column out with all between it and the nearer edge, or takes it back. */
function pickEdge(
  chosen: readonly number[],
  column: number,
  all: readonly number[],
): LayoutOptions {
  const index = all.indexOf(column);
  const itself = chosen.length === 0 || chosen.includes(column) ? 1 : 0;
  return 2 * index < all.length - 1
    ? { labelColumns: index + itself }
    : { noteColumns: (all.at(-1) ?? column) - column + itself };
}

/** The options for a click on a column. `all` are the numbers of the columns that hold anything. */
export function pickColumn(
  kind: ListKind,
  { columns }: Layout,
  column: number,
  all: readonly number[],
): LayoutOptions {
  if (kind === 'list') return { column };
  return kind === 'pairs' ? pickSide(columns, column) : pickEdge(columns, column, all);
}
