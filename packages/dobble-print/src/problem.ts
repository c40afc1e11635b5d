import type { MessageKey } from './messages.js';

/** Something wrong with what the user gave. `code` is a key of `printMessages`. */
export interface Problem {
  readonly code: Exclude<MessageKey, `${'sheet' | 'warning'}.${string}`>;
  readonly values: Readonly<Record<string, string | number>>;
}

/** Advice that comes with a result. `code` is a key of `printMessages`. */
export interface Warning {
  readonly code: Extract<MessageKey, `warning.${string}`>;
  readonly values: Problem['values'];
}

/** Thrown when a problem stops the whole task. Lesser problems are returned beside the result. */
export class PrintError extends Error {
  readonly problem: Problem;

  constructor(code: Problem['code'], values: Problem['values'] = {}) {
    super(`${code} ${JSON.stringify(values)}`);
    this.name = 'PrintError';
    this.problem = { code, values };
  }
}
