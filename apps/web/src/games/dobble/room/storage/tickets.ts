import type { Ticket } from '@sprout-arcade/dobble-core/room';
import {
  MAX_TICKETS,
  openSlot,
  ticketsFormat,
  type HeldTickets,
  type Host,
} from '@sprout-arcade/play';

/** The places that this device holds, and the nickname last used. Every tab shares them. */
export interface Tickets {
  readonly nickname: () => string;
  readonly find: (code: string | null) => Ticket | null;
  readonly keep: (ticket: Ticket, nickname: string) => void;
  readonly forget: (ticket: Ticket) => void;
}

/** Opens the stored tickets. */
export function openTickets(host: Host): Tickets {
  const slot = openSlot(host, 'dobble-rooms.json', ticketsFormat());
  const load = (): HeldTickets => slot.load() ?? { nickname: '', tickets: [] };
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
