import type { listMessages } from '@sprout-arcade/locales/lists';

/** Why a file was refused, or what was assumed about it. `code` is a key of `listMessages`. */
export interface Remark {
  readonly code: keyof typeof listMessages.en;
  readonly values: Readonly<Record<string, string | number>>;
}

/** What a file holds, with notes to show on anything that was skipped or merged. */
export interface Contents<Item> {
  readonly items: readonly Item[];
  readonly notes: readonly Remark[];
}

/** A file's contents, or the reason that it cannot be read. */
export type Reading<Item> =
  ({ readonly ok: true } & Contents<Item>) | { readonly ok: false; readonly problem: Remark };

/** Stops a reading from any depth. It never leaves this package: `attempt` makes it a result. */
export class Refusal extends Error {
  readonly problem: Remark;

  constructor(code: Remark['code'], values: Remark['values'] = {}) {
    super(code);
    this.problem = { code, values };
  }
}

/** Runs a reader, and returns its refusal rather than throwing it. */
export function attempt<Item>(read: () => Contents<Item>): Reading<Item> {
  try {
    return { ok: true, ...read() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem };
    throw error;
  }
}
