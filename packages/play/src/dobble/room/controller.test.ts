import {
  applyCommand,
  attendRoom,
  createRoom,
  joinRoom,
  ROOM_LIMITS,
  viewRoom,
  type Admission,
  type Command,
  type Room,
} from '@sprout-arcade/dobble-core/room';
import { expect, it, vi } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { stationOf } from '../control/station.js';
import { FLASH_MS, secondsLocked } from '../control/table.js';
import { createRoomClient } from './controller.js';
import { decksOf, firstSettings, fittingSize, roomOffer } from './settings.js';
import { roomTable, secondsToStart } from './sight.js';
import { stageOf } from './state.js';
import type { TransportEvents } from './transport.js';

const CODE = 'BCD234';
const TICKET = { code: CODE, id: 2, token: 'secret' };
const SETTINGS = firstSettings({ set: 'classic', count: 57 });
/** Decades ahead of the client's clock, which starts at 0. */
const NOW = 1e12;
const DEALT_AT = NOW + ROOM_LIMITS.countdownMs;

const admit = (room: Room, nickname: string) =>
  (joinRoom(room, { nickname, role: 'player', key: nickname }, NOW) as Admission).room;
const after = (room: Room, id: number, command: Command, now = DEALT_AT) =>
  (applyCommand(room, command, { id, now, newSeed: () => 1 }) as { room: Room }).room;

const LOBBY = admit(admit(createRoom(CODE, SETTINGS, NOW), 'Ada'), 'Ben');
const COUNTDOWN = after(LOBBY, 1, { type: 'start' }, NOW);
const DEALT = attendRoom(COUNTDOWN, [1, 2], DEALT_AT);

function rightClaim(seat: number) {
  const { base, target } = stationOf(viewRoom(DEALT, 0, 0).game!.table, seat, {})!;
  const symbol = base.card.symbols.find((one) => target.card.symbols.includes(one))!;
  return { base: base.card.id, target: target.card.id, symbol };
}

/** A client whose server is played by the test. */
function open(host = createTestHost()) {
  const ask = vi.fn<(request: object) => Promise<unknown>>().mockResolvedValue({ ticket: TICKET });
  let events!: TransportEvents;
  const client = createRoomClient(
    host,
    (given) => ((events = given), { ask, close: vi.fn() }),
    'bcd-234',
  );
  client.connect();
  const hear = (room: Room, revision: number, now = DEALT_AT) =>
    events.onView(viewRoom(room, revision, now));
  const wait = (ms: number) => {
    host.clock.ms += ms;
    client.tick();
  };
  return { ...client, host, ask, events, hear, wait, sight: () => client.getState().sight! };
}

async function seated(room = DEALT, now = DEALT_AT) {
  const client = open();
  client.events.onUp();
  client.dispatch({ type: 'join', code: 'bcd 234', nickname: ' Ben ', role: 'player' });
  client.hear(room, 5, now);
  await vi.waitUntil(client.sight, { interval: 1 });
  return client;
}

it('a reload or a new connection asks for the same seat, with nothing typed', async () => {
  const reloaded = open((await seated()).host);
  for (const times of [1, 2]) {
    reloaded.events.onDown();
    reloaded.events.onUp();
    await expect.poll(() => reloaded.getState().link).toBe('up');
    expect(reloaded.ask).toHaveBeenNthCalledWith(times, {
      version: 1,
      type: 'rejoin',
      code: CODE,
      token: 'secret',
    });
  }
  expect(reloaded.getState().nickname).toBe('Ben');
});

it('a break is mentioned only once it has lasted a second', async () => {
  const client = await seated();
  const linkAfter = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) client.wait(100);
    return client.getState().link;
  };
  client.events.onDown();
  expect(linkAfter(9)).toBe('up');
  client.events.onUp();
  expect(linkAfter(20)).toBe('up');
  client.events.onDown();
  expect(linkAfter(10)).toBe('down');
});

it('a new connection shows the first view that it gets, whatever its revision', async () => {
  const client = await seated();
  client.events.onUp();
  client.hear(LOBBY, 5);
  expect(stageOf(client.sight())).toBe('lobby');
});

it('a server that cannot reach its database is asked again', async () => {
  const client = await seated();
  client.ask.mockResolvedValueOnce({ refusal: 'unavailable' });
  client.events.onUp();
  await expect.poll(() => client.getState().link).toBe('down');
  for (let tick = 0; tick < 20; tick++) client.wait(100);
  await expect.poll(() => client.getState().link).toBe('up');
});

it('a refusal is shown for a while, and then goes', async () => {
  const client = await seated();
  client.ask.mockResolvedValueOnce({ refusal: 'not-host' });
  client.dispatch({ type: 'start' });
  await expect.poll(() => client.getState().problem).toBe('not-host');
  for (let tick = 0; tick < 100; tick++) client.wait(100);
  expect(client.getState().problem).toBeNull();
});

it('a view that has been overtaken is ignored', async () => {
  const client = await seated();
  client.hear(LOBBY, 4);
  expect(stageOf(client.sight())).toBe('playing');
  client.hear(LOBBY, 6);
  expect(stageOf(client.sight())).toBe('lobby');
});

it('the countdown and a lock-out run on the server’s clock, however wrong the device’s is', async () => {
  const client = await seated(COUNTDOWN, NOW);
  client.wait(1500);
  expect(secondsToStart(client.sight())).toBe(2);

  client.hear(after(DEALT, 2, { type: 'claim', game: 1, ...rightClaim(1), symbol: -1 }), 6);
  const claim = { type: 'claim', claim: { seat: 1, ...rightClaim(1) } } as const;
  client.ask.mockClear();
  client.wait(1999);
  client.dispatch(claim);
  expect(secondsLocked(roomTable(client.sight(), 2)!, 1)).toBe(1);
  client.wait(1);
  client.dispatch(claim);
  expect(client.ask.mock.calls).toEqual([
    [{ version: 1, type: 'claim', game: 1, ...rightClaim(1) }],
  ]);
});

it('a match stays lit on its own cards for a moment', async () => {
  const client = await seated();
  const claim = rightClaim(0);
  client.hear(after(DEALT, 1, { type: 'claim', game: 1, ...claim }), 6);
  client.wait(FLASH_MS - 1);
  expect(client.sight()).toMatchObject({
    outcome: { seat: 0, verdict: 'right' },
    table: { centre: { id: claim.target } },
  });
  client.wait(1);
  expect(client.sight().table?.seats[0]?.card?.id).toBe(claim.target);
});

it('someone who is removed is told so, and their ticket is thrown away', async () => {
  const client = await seated();
  client.ask.mockResolvedValue({ refusal: 'removed' });
  client.hear(after(DEALT, 1, { type: 'remove', id: 2 }), 6);
  await expect.poll(client.getState).toMatchObject({ sight: null, problem: 'removed' });
  expect(open(client.host).getState().ticket).toBeNull();
});

it('leaving throws the ticket away only once the server has heard of it', async () => {
  const client = await seated();
  client.ask.mockRejectedValueOnce(new Error('not connected'));
  client.dispatch({ type: 'leave' });
  expect(client.getState()).toMatchObject({ ticket: null, sight: null });
  await vi.waitUntil(() => client.ask.mock.settledResults.at(-1)?.type === 'rejected');
  client.dispatch({ type: 'join', code: CODE, nickname: 'Ben', role: 'player' });
  expect(client.ask).toHaveBeenLastCalledWith(expect.objectContaining({ token: 'secret' }));

  client.ask.mockResolvedValue({});
  client.dispatch({ type: 'leave' });
  await expect.poll(() => open(client.host).getState().ticket).toBeNull();
});

it('someone whose old place has gone joins anew at the first try', async () => {
  const client = open((await seated()).host);
  const fresh = { ...TICKET, id: 3, token: 'new' };
  client.ask.mockResolvedValueOnce({ refusal: 'no-seat' }).mockResolvedValue({ ticket: fresh });
  client.dispatch({ type: 'join', code: CODE, nickname: 'Ben', role: 'player' });
  await expect.poll(client.getState).toMatchObject({ ticket: fresh, problem: null });
});

it.each([
  ['ROOM', 'Ben', 'bad-code'],
  [CODE, ' ', 'bad-nickname'],
])('the code %j and nickname %j are not sent', (code, nickname, problem) => {
  const client = open();
  client.dispatch({ type: 'join', code, nickname, role: 'player' });
  expect([client.getState().problem, client.ask.mock.calls]).toEqual([problem, []]);
});

it('a view that cannot be read asks for a reload', () => {
  const client = open();
  client.events.onView({ version: 2 });
  expect(client.getState().problem).toBe('version');
});

it.each([
  [7, 3],
  [20, 5],
  [31, 6],
  [57, 8],
  [133, 8],
])('%i symbols are first offered at %i a card', (count, size) => {
  expect(fittingSize(SETTINGS, decksOf({ set: 'medley', count }))).toBe(size);
});

it('a small deck that the host has saved is offered again', () => {
  expect(fittingSize({ ...SETTINGS, maxCards: 5 }, decksOf({ set: 'travel', count: 31 }))).toBe(8);
});

it('sizes that the symbols or the players cannot support are not offered', () => {
  const decks = decksOf({ set: 'starter', count: 7 });
  expect(roomOffer(SETTINGS, decks, 3)).toMatchObject({
    sizes: [3],
    settings: { symbolsPerCard: 3, maxCards: 7 },
  });
  expect(roomOffer(SETTINGS, decks, 4)).toBeNull();
  expect(roomOffer(SETTINGS, decksOf({ words: [] }), 2)).toBeNull();
});
