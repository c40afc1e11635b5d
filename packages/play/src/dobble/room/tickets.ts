import type { Ticket } from '@sprout-arcade/dobble-core/room';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot } from '../../slot.js';

/** The places that this device holds, and the nickname last used. Every tab shares them. */
export interface Tickets {
  readonly nickname: () => string;
  readonly find: (code: string | null) => Ticket | null;
  readonly keep: (ticket: Ticket, nickname: string) => void;
  readonly forget: (ticket: Ticket) => void;
}

const MOST_KEPT = 10;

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
      void slot.save({ nickname, tickets: [...load().tickets, added].slice(-MOST_KEPT) }),
    forget({ token }) {
      const { nickname, tickets } = load();
      slot.save({ nickname, tickets: tickets.filter((held) => held.token !== token) });
    },
  };
}
