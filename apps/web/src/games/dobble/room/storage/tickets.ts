import type { Ticket } from '@sprout-arcade/dobble-core/room';
import {
  MAX_TICKETS,
  openSlot,
  ticketsFormat,
  type HeldTickets,
  type Host,
} from '@sprout-arcade/play';

type Lists = NonNullable<HeldTickets['lists']>;

/** The places that this device holds, and what was last typed for a room. Every tab shares them. */
export interface Tickets {
  readonly nickname: () => string;
  readonly find: (code: string | null) => Ticket | null;
  readonly keep: (ticket: Ticket, nickname: string) => void;
  readonly forget: (ticket: Ticket) => void;
  /** Notes that this device is in a room just now. */
  readonly visit: (code: string) => void;
  /** The code of the room that it was lately in, while it holds a place there. */
  readonly lastRoom: () => string | null;
  readonly lists: () => Lists;
  readonly keepLists: (lists: Lists) => void;
}

/** A room closes after an idle hour, so no seat is offered for longer. */
const OFFERED_MS = 60 * 60_000;

/** Opens the stored tickets. */
export function openTickets(host: Host): Tickets {
  const slot = openSlot(host, 'dobble-rooms.json', ticketsFormat());
  const load = (): HeldTickets => slot.load() ?? { nickname: '', tickets: [] };
  const change = (changes: Partial<HeldTickets>): void => void slot.save({ ...load(), ...changes });
  return {
    nickname: () => load().nickname,
    find: (code) => load().tickets.findLast((held) => held.code === code) ?? null,
    keep: (added, nickname) =>
      change({ nickname, tickets: [...load().tickets, added].slice(-MAX_TICKETS) }),
    forget: ({ token }) =>
      change({ tickets: load().tickets.filter((held) => held.token !== token) }),
    visit: (code) => change({ lastRoom: { code, at: host.now() } }),
    lastRoom() {
      const { lastRoom, tickets = [] } = slot.peek() ?? {};
      const isLately = lastRoom && host.now() - lastRoom.at < OFFERED_MS;
      return isLately && tickets.some(({ code }) => code === lastRoom.code) ? lastRoom.code : null;
    },
    lists: () => load().lists ?? {},
    keepLists: (lists) => change({ lists: { ...load().lists, ...lists } }),
  };
}
