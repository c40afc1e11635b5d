import { sharedSymbols } from '@sprout-arcade/dobble-core';
import type { RoomReply, RoomSettings, RoomView } from '@sprout-arcade/dobble-core/room';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

export const SETTINGS: RoomSettings = {
  way: 'harvest',
  symbolsPerCard: 4,
  maxCards: 13,
  symbols: { set: 'classic', count: 57 },
};

/** A real socket to a server's rooms, which keeps all that it hears. It closes when the test ends. */
export async function guestOf({ url }: { url: string }, headers: Record<string, string> = {}) {
  const socket = io(url, {
    // Written out, and not taken from the protocol package, so that a change there fails the tests.
    path: '/api/v1/rooms',
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    extraHeaders: headers,
  });
  onTestFinished(() => void socket.close());
  const views: RoomView[] = [];
  socket.on('view', (view: RoomView) => views.push(view));
  await new Promise<void>((resolve, reject) => {
    socket.on('connect', resolve).on('connect_error', reject);
  });

  const latest = () => views.toSorted((a, b) => a.revision - b.revision).at(-1);
  const ask = (request: object) =>
    socket.emitWithAck('request', { version: 1, ...request }) as Promise<RoomReply>;
  return {
    socket,
    views,
    ask,
    create: (settings = SETTINGS) => ask({ type: 'create', nickname: 'Host', settings }),
    join: (code: string, nickname = 'Guest') =>
      ask({ type: 'join', code, nickname, role: 'player' }),
    /** The latest view, once it passes a check. */
    async sees(check: (view: RoomView) => unknown = Boolean) {
      for (;;) {
        const view = latest();
        if (view && check(view)) return view;
        await new Promise((resolve) => socket.once('view', resolve));
      }
    },
  };
}

/** A right claim on the central card. */
export function rightClaim({ game }: RoomView, seat: number) {
  const [base, target] = [game!.table.seats[seat]!.card!, game!.table.centre!];
  const [symbol] = sharedSymbols(base.symbols, target.symbols);
  return { type: 'claim', game: game!.number, base: base.id, target: target.id, symbol };
}
