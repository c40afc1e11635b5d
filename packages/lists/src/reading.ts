import type { listMessages } from '@sprout-arcade/locales/lists';

/** One row of a file, and the line that it starts on, from 1. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Why a file was refused, or what was assumed about it. `code` is a key of `listMessages`. */
export interface Remark {
  readonly code: Exclude<keyof typeof listMessages.en, `${string}.${string}`>;
  readonly values: Readonly<Record<string, string | number>>;
}

/** What a file holds, with notes to show on anything that was skipped or merged. */
export interface Contents<Item> {
  readonly items: readonly Item[];
  readonly notes: readonly Remark[];
}

/** Which part of a table was read. */
export interface Layout {
  readonly headerRows: number;
  /** From 1. For pairs, the first side's column comes first. */
  readonly columns: readonly number[];
}

/** What a reader makes of a table. */
export interface Interpretation<Item> extends Contents<Item> {
  readonly layout: Layout;
}

/** A file's rows, to show to the user. There are none if it was refused before it was split. */
interface Rows {
  readonly rows: readonly Row[];
  /** How many at the top can never be data, such as Anki's settings. */
  readonly fixedRows: number;
}

/** A file's contents, or the reason that it cannot be read. */
export type Reading<Item> = Rows &
  (
    | ({ readonly ok: true } & Interpretation<Item>)
    | { readonly ok: false; readonly problem: Remark }
  );

/** Stops a reading from any depth. It never leaves this package: `interpret` makes it a result. */
export class Refusal extends Error {
  readonly problem: Remark;

  constructor(code: Remark['code'], values: Remark['values'] = {}) {
    super(code);
    this.problem = { code, values };
  }
}
