import {
  applyCommand,
  ROOM_LIMITS,
  type Command,
  type RoomView,
} from '@sprout-arcade/dobble-core/room';
import { describe, expect, it } from 'vitest';
import type { DatabaseLocation } from '../database/open.js';
import { createTestClock } from '../testing/clock.js';
import { guestOf, rightClaim, SETTINGS } from '../testing/guest.js';
import { OUTAGES } from '../testing/outages.js';
import { open, start } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import { RoomStore } from './room-store.js';

/** Moving the clock by this much starts a new count of a socket's messages. */
const MESSAGE_PERIOD_MS = 1000;
/** No heartbeat is further away than this, whatever its jitter. */
const HEARTBEAT_MS = 1.5 * ROOM_LIMITS.attendEveryMs;
const POLLING = { interval: 20, timeout: 60_000 };

const isDealt = ({ game }: RoomView) => game?.table.centre;

/** A host and a guest with cards on the table. On PostgreSQL they sit on different servers. */
async function playing(database: DatabaseLocation, settings = SETTINGS) {
  const clock = createTestClock();
  const serve = () => start({ database, clock });
  const first = await serve();
  const second = 'url' in database ? await serve() : first;
  const [host, guest] = [await guestOf(first), await guestOf(second)];
  const hostTicket = (await host.create(settings)).ticket!;
  const ticket = (await guest.join(hostTicket.code)).ticket!;
  await host.ask({ type: 'start' });
  clock.ms += ROOM_LIMITS.countdownMs;
  // The second server hears nothing until its relay is listening.
  await expect
    .poll(async () => {
      clock.ms += MESSAGE_PERIOD_MS;
      await host.ask({ type: 'lock', isLocked: false });
      return guest.views.some(isDealt);
    }, POLLING)
    .toBe(true);
  const [view] = await Promise.all([host.sees(isDealt), guest.sees(isDealt)]);
  return { clock, serve, first, second, host, guest, hostTicket, ticket, view };
}

describe.each(STORES)('on $name', ({ name, empty }) => {
  it('every contested card goes to exactly one player, and a rematch is shuffled anew', async () => {
    const { clock, host, guest, view: dealt } = await playing(await empty());
    const scores = [1, 1];
    let view = dealt;
    while (!view.game?.table.isOver) {
      const replies = await Promise.all(
        [host, guest].map((one, at) => one.ask(rightClaim(view, at))),
      );
      const verdicts = replies.map(({ verdict }) => verdict);
      expect(verdicts.toSorted()).toEqual(['late', 'right']);
      scores[verdicts.indexOf('right')]!++;
      const { unowned } = view.game!.table;
      view = await guest.sees(({ game }) => game?.table.unowned === unowned - 1);
    }
    expect(view.game.table.seats.map(({ score }) => score)).toEqual(scores);

    await host.ask({ type: 'start' });
    clock.advance(ROOM_LIMITS.countdownMs);
    const rematch = await guest.sees((next) => next.game?.number === 2 && isDealt(next));
    expect(rematch.game?.table).not.toEqual(dealt.game?.table);
  });

  it('a new server gives back the seat, the cards and the lock-out, to the token alone', async () => {
    const { serve, second, guest, ticket, view } = await playing(await empty());
    await guest.ask({ ...rightClaim(view, 1), symbol: -1 });
    const before = await guest.sees(({ game }) => game?.table.seats[1]?.lockedUntil);
    await second.stop();

    const back = await guestOf(await serve());
    const rejoin = { type: 'rejoin', code: ticket.code };
    expect(await back.ask(rightClaim(view, 1))).toEqual({ refusal: 'no-seat' });
    expect(await back.ask({ ...rejoin, token: 'guess' })).toEqual({ refusal: 'no-seat' });
    expect(await back.join(ticket.code)).toEqual({ refusal: 'nickname-taken' });
    expect(back.views).toEqual([]);
    expect(await back.ask({ ...rejoin, token: ticket.token })).toEqual({ ticket });
    expect((await back.sees()).game).toEqual(before.game);
    expect(await back.ask(rightClaim(view, 1))).toEqual({ verdict: 'locked' });
  });

  it('a claim or a leaving that is sent right behind a rejoin is made from that seat', async () => {
    const { second, ticket, view } = await playing(await empty());
    for (const [command, reply] of [
      [rightClaim(view, 1), { verdict: 'right' }],
      [{ type: 'leave' }, {}],
    ] as const) {
      const back = await guestOf(second);
      const replies = Promise.all([back.ask({ type: 'rejoin', ...ticket }), back.ask(command)]);
      expect(await replies).toEqual([{ ticket }, reply]);
    }
  });

  it('a countdown ends on time for someone who comes back in the middle of it', async () => {
    const clock = createTestClock();
    const options = { database: await empty(), clock };
    const server = await start(options);
    const [host, guest] = [await guestOf(server), await guestOf(server)];
    const ticket = (await host.create()).ticket!;
    await guest.join(ticket.code);
    await host.ask({ type: 'start' });
    await server.stop();

    const leftMs = 123;
    clock.ms += ROOM_LIMITS.countdownMs - leftMs;
    const back = await guestOf(await start(options));
    await back.ask({ type: 'rejoin', ...ticket });
    expect(clock.delaysMs()).toContain(leftMs);
    clock.advance(leftMs);
    expect((await back.sees(isDealt)).now).toBe(clock.ms);
  });

  it('a late claim is shown the move that beat it, even if that was never announced', async () => {
    const database = await empty();
    const { clock, guest, ticket, hostTicket, view } = await playing(database);
    const occasion = { id: hostTicket.id, now: clock.ms, newSeed: () => 1 };
    await new RoomStore((await open(database)).db, clock.now).apply(ticket.code, (room) =>
      applyCommand(room, rightClaim(view, 0) as Command, occasion),
    );
    expect(await guest.ask(rightClaim(view, 1))).toEqual({ verdict: 'late' });
    expect(guest.views.map(({ game }) => game?.match?.seat)).toContain(0);
  });

  it('one member’s move marks the others on their server as connected', async () => {
    const { clock, first, host, hostTicket } = await playing(await empty());
    await host.ask({ type: 'lobby' });
    const neighbour = await guestOf(first);
    await neighbour.join(hostTicket.code, 'Neighbour');
    clock.ms += ROOM_LIMITS.awayMs;
    await host.ask({ type: 'lock', isLocked: true });
    await neighbour.sees(({ isLocked }) => isLocked);
    expect(neighbour.views.find(({ isLocked }) => isLocked)?.members[2]).toMatchObject({
      nickname: 'Neighbour',
      isPresent: true,
    });
  });

  it('a token is in no view and not in the database', async () => {
    const database = await empty();
    const { host, guest, ticket, hostTicket } = await playing(database);
    const rows = await (await open(database)).db.selectFrom('rooms').selectAll().execute();
    const everything = JSON.stringify([rows, host.views, guest.views]);
    expect(everything).toContain(ticket.code);
    for (const { token } of [ticket, hostTicket]) expect(everything).not.toContain(token);
  });

  it('a removed player is put out, on whichever server they sit', async () => {
    const { clock, host, guest, ticket } = await playing(await empty());
    const unseated = new Promise<void>((resolve) => guest.socket.once('unseated', resolve));
    await host.ask({ type: 'remove', id: ticket.id });
    // Another server finds out at its next heartbeat.
    if (name === 'PostgreSQL') clock.advance(HEARTBEAT_MS);
    await unseated;
    expect(await guest.ask({ type: 'rejoin', ...ticket })).toEqual({ refusal: 'removed' });
  });

  it('the longest word list reaches everyone', async () => {
    const words = Array.from({ length: ROOM_LIMITS.symbols }, (_, index) =>
      String.fromCodePoint(0x4e00 + index).repeat(ROOM_LIMITS.wordLength),
    );
    const { host, guest } = await playing(await empty(), { ...SETTINGS, symbols: { words } });
    await host.ask({ type: 'lobby' });
    expect((await guest.sees(({ game }) => !game)).settings.symbols).toEqual({ words });
  });

  it('an idle room expires, and is swept away', async () => {
    const database = await empty();
    const { clock, guest, ticket } = await playing(database);
    const { db } = await open(database);
    const roomsAfterSweep = async () => {
      await new RoomStore(db, clock.now).sweep();
      return db.selectFrom('rooms').select('code').execute();
    };
    expect(await roomsAfterSweep()).toHaveLength(1);
    clock.advance(ROOM_LIMITS.idleMs);
    await new Promise<void>((resolve) => guest.socket.once('unseated', resolve));
    expect(await guest.join(ticket.code, 'Late')).toEqual({ refusal: 'no-room' });
    expect(await roomsAfterSweep()).toEqual([]);
  });
});

it.each(OUTAGES)(
  'when $name, someone who leaves is no longer marked as connected',
  async ({ prepare }) => {
    const outage = await prepare();
    const { guest, view } = await playing(outage.database);
    outage.begin();
    expect(await guest.ask({ type: 'leave' })).toEqual({ refusal: 'unavailable' });
    outage.end();
    expect(await guest.ask(rightClaim(view, 1))).toEqual({ refusal: 'no-seat' });
  },
);

it.each(OUTAGES)('when $name, a claim is refused, and play goes on later', async ({ prepare }) => {
  const outage = await prepare();
  const { clock, host, guest, view } = await playing(outage.database);
  const claim = rightClaim(view, 0);
  outage.begin();
  expect(await host.ask(claim)).toEqual({ refusal: 'unavailable' });
  outage.end();
  await expect
    .poll(() => {
      clock.ms += MESSAGE_PERIOD_MS;
      return host.ask(claim);
    }, POLLING)
    .toEqual({ verdict: 'right' });

  // A server's own heartbeat would show the claim too, but only the relay brings it a sibling's view.
  await expect
    .poll(async () => {
      clock.ms += MESSAGE_PERIOD_MS;
      await host.ask({ type: 'lock', isLocked: true });
      const heard = new Set(guest.views.map(({ revision }) => revision));
      return host.views.some(({ isLocked, revision }) => isLocked && heard.has(revision));
    }, POLLING)
    .toBe(true);
});
