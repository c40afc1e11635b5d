import type { Ticket } from '@sprout-arcade/dobble-core/room';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { StoredFormat } from '../../stored-format.js';

/** Past this many, the oldest ticket is dropped. */
export const MAX_TICKETS = 10;

/** The places that a device holds in online rooms, the newest last, and the nickname last used. */
export interface HeldTickets {
  readonly nickname: string;
  readonly tickets: readonly Ticket[];
  /** The room that this device was last in, and when. */
  readonly lastRoom?: { readonly code: string; readonly at: number } | undefined;
  /** The lists that were last played as a room's host, a row to a symbol. */
  readonly lists?: Partial<Record<'words' | 'pairs', readonly (readonly string[])[]>> | undefined;
}

/** Imported tickets count as older than this device's, so they never push one of those out. */
function merge(mine: HeldTickets, theirs: HeldTickets): HeldTickets {
  const others = theirs.tickets.filter(({ token }) => mine.tickets.every((t) => t.token !== token));
  return {
    ...theirs,
    ...mine,
    nickname: mine.nickname || theirs.nickname,
    tickets: [...others, ...mine.tickets].slice(-MAX_TICKETS),
  };
}

/** The stored tickets. */
export function ticketsFormat(): StoredFormat<HeldTickets> {
  const ticket = z.object({ code: z.string(), id: z.int(), token: z.string() });
  const rows = z.optional(z.array(z.array(z.string())));
  const held = z.object({
    nickname: z.string(),
    tickets: z.array(ticket),
    lastRoom: z.optional(z.object({ code: z.string(), at: z.number() })),
    lists: z.optional(z.object({ words: rows, pairs: rows })),
  });
  return {
    ...jsonFormat<HeldTickets>(held),
    kind: 'seats',
    names: /^dobble-rooms\.json$/,
    merge,
  };
}
