import { PrintError, type Problem, type Warning } from '@sprout-arcade/dobble-print/maker';

/** Something to tell the user: the engine's problem, perhaps with one file, or one of the maker's. */
export type Notice =
  | ((Problem | Warning) & { readonly file?: string })
  | { readonly code: 'no-pictures' | 'failed' | 'caught-up' | 'outdated' | 'replaced' };

/** What to say of an error. One that is no `PrintError` is a bug, and is logged. */
export function noticeOf(error: unknown): Notice {
  if (error instanceof PrintError) return error.problem;
  console.error(error);
  return { code: 'failed' };
}
