// How another page opens the maker with a list. It imports nothing of the maker, which is heavy.
import * as z from 'zod/mini';

/** The maker's route. */
export const MAKER_PATH = '/maker';

/** Words or pairs to make a deck of. Each row is one word, or the two sides of a pair. */
export interface IncomingList {
  readonly title: string;
  readonly rows: readonly (readonly string[])[];
}

const stateSchema = z.object({
  list: z.object({ title: z.string(), rows: z.array(z.array(z.string())) }),
});

/** The `state` with which to go to `MAKER_PATH`. The maker asks before the list replaces its deck. */
export function makerState(list: IncomingList): unknown {
  return { list };
}

/** The list in a location's state, which may be from an earlier release or missing. */
export function incomingListOf(state: unknown): IncomingList | undefined {
  return stateSchema.safeParse(state).data?.list;
}
