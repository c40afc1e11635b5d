import type { Ticket } from '@sprout-arcade/dobble-core/room';
import { jsonFormat, openSlot, type Host } from '@sprout-arcade/play';
import * as z from 'zod/mini';

/** The places that this device holds, and the nickname last used. Every tab shares them. */
export interface Tickets {
  readonly nickname: () => string;
  readonly find: (code: string | null) => Ticket | null;
  readonly keep: (ticket: Ticket, nickname: string) => void;
  readonly forget: (ticket: Ticket) => void;
}

/** Past this many, the oldest ticket is dropped. */
const MAX_TICKETS = 10;

/** Opens the stored tickets. */
export function openTickets(host: Host): Tickets {
  const ticket = z.object({ code: z.string(), id: z.int(), token: z.string() });
  const schema = z.object({ nickname: z.string(), tickets: z.array(ticket) });
  const slot = openSlot(host, 'dobble-rooms.json', jsonFormat(schema));
  const load = (): z.infer<typeof schema> => slot.load() ?? { nickname: '', tickets: [] };
  return {
    nickname: () => load().nickname,
    find: (code) => load().tickets.findLast((held) => held.code === code) ?? null,
    keep: (added, nickname) =>
      void slot.save({ nickname, tickets: [...load().tickets, added].slice(-MAX_TICKETS) }),
    forget({ token }) {
      const { nickname, tickets } = load();
      slot.save({ nickname, tickets: tickets.filter((held) => held.token !== token) });
    },
  };
}
