import { sharedSymbols } from '../card.js';
import {
  applyCommand,
  attendRoom,
  createRoom,
  joinRoom,
  ROOM_LIMITS,
  viewRoom,
  type Command,
  type Role,
  type RoomSettings,
} from '../room/index.js';

export const SETTINGS: RoomSettings = {
  way: 'harvest',
  symbolsPerCard: 5,
  maxCards: 21,
  symbols: { set: 'classic', count: 57 },
};

/** A room with a clock. Members' ids count from 1, and each one's key is `key of NICKNAME`. */
export function openRoom(nicknames: string[], settings: Partial<RoomSettings> = {}) {
  const it = {
    room: createRoom('BCDFGH', { ...SETTINGS, ...settings }, 0),
    now: 0,
    view: () => viewRoom(it.room, 0, it.now),
    join(nickname: string, role: Role = 'player') {
      const result = joinRoom(it.room, { nickname, role, key: `key of ${nickname}` }, it.now);
      if ('refusal' in result) return result.refusal;
      it.room = result.room;
      return result.id;
    },
    /** The refusal or verdict, if there is one. */
    send(id: number, command: Command) {
      const result = applyCommand(it.room, command, { id, now: it.now, newSeed: () => 7 });
      if ('refusal' in result) return result.refusal;
      it.room = result.room;
      return result.verdict;
    },
    /** Lets time pass while only `ids` are connected. */
    wait(ms: number, ids: number[]) {
      for (const end = it.now + ms; it.now < end;) {
        it.now = Math.min(end, it.now + ROOM_LIMITS.attendEveryMs);
        it.room = attendRoom(it.room, ids, it.now);
      }
    },
    start() {
      it.send(it.room.hostId, { type: 'start' });
      it.wait(
        ROOM_LIMITS.countdownMs,
        it.room.members.map(({ id }) => id),
      );
    },
    /** A right claim for a seat, if it has one to make. */
    claimFor(seat: number) {
      const game = it.view().game;
      const pairing = game?.table.seats[seat]?.pairings[0];
      if (!game || !pairing) return undefined;
      const { cards } = it.room.game!.table;
      const [symbol] = sharedSymbols(cards[pairing.base]!, cards[pairing.target]!);
      return { type: 'claim', game: game.number, ...pairing, symbol: symbol! } as const;
    },
  };
  for (const nickname of nicknames) it.join(nickname);
  return it;
}
