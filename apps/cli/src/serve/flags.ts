import type { ListOptions } from '@sprout-arcade/lists';

/** The flags of `arcade serve`, once parsed. */
export interface ServeFlags extends ListOptions {
  readonly port: number;
  readonly host: string;
  readonly answers?: string;
  readonly guesses?: string;
  readonly anyGuess?: boolean;
  readonly sameWord?: string | boolean;
  readonly rateLimit?: number;
  readonly trustProxy?: string[];
  readonly logLevel?: string;
  readonly json?: boolean;
}
