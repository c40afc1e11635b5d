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
import { playerCardsOf, FLASH_MS, secondsLocked } from '@sprout-arcade/play/dobble';
import { createTestHost } from '@sprout-arcade/play/testing';
import { expect, it, vi } from 'vitest';
import { createRoomController } from './controller.js';
import { roomTable, secondsToStart } from './display.js';
import { firstSettings } from './settings.js';
import { stageOf } from './state.js';
import type { TransportEvents } from './transport.js';

/** Replies come through promises alone, so there is no need to wait between looks. */
const poll = <Value>(read: () => Value) => expect.poll(read, { interval: 0, timeout: 60_000 });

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
  const { base, target } = playerCardsOf(viewRoom(DEALT, 0, 0).game!.table, seat, {})!;
  const symbol = base.card.symbols.find((one) => target.card.symbols.includes(one))!;
  return { base: base.card.id, target: target.card.id, symbol };
}

/** A client whose server is played by the test. */
function open(host = createTestHost()) {
  const send = vi.fn<(request: object) => Promise<unknown>>().mockResolvedValue({ ticket: TICKET });
  let events!: TransportEvents;
  const client = createRoomController(
    host,
    (given) => ((events = given), { send, close: vi.fn() }),
    'bcd-234',
  );
  client.connect();
  const hear = (room: Room, revision: number, now = DEALT_AT) =>
    events.onView(viewRoom(room, revision, now));
  const wait = (ms: number) => {
    host.clock.ms += ms;
    client.tick();
  };
  return { ...client, host, send, events, hear, wait, display: () => client.getState().display! };
}

async function seated(room = DEALT, now = DEALT_AT) {
  const client = open();
  client.events.onUp();
  client.dispatch({ type: 'join', code: 'bcd 234', nickname: ' Ben ', role: 'player' });
  client.hear(room, 5, now);
  await poll(client.display).not.toBeNull();
  return client;
}

it('a reload or a new connection asks for the same seat, with nothing typed', async () => {
  const reloaded = open((await seated()).host);
  for (const times of [1, 2]) {
    reloaded.events.onDown();
    reloaded.events.onUp();
    await poll(() => reloaded.getState().status).toBe('up');
    expect(reloaded.send).toHaveBeenNthCalledWith(times, {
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
  const statusAfter = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) client.wait(100);
    return client.getState().status;
  };
  client.events.onDown();
  expect(statusAfter(9)).toBe('up');
  client.events.onUp();
  expect(statusAfter(20)).toBe('up');
  client.events.onDown();
  expect(statusAfter(10)).toBe('down');
});

it('a new connection shows the first view that it gets, whatever its revision', async () => {
  const client = await seated();
  client.events.onUp();
  client.hear(LOBBY, 5);
  expect(stageOf(client.display())).toBe('lobby');
});

it('a server that cannot reach its database is asked again', async () => {
  const client = await seated();
  client.send.mockResolvedValueOnce({ refusal: 'unavailable' });
  client.events.onUp();
  await poll(() => client.getState().status).toBe('down');
  for (let tick = 0; tick < 20; tick++) client.wait(100);
  await poll(() => client.getState().status).toBe('up');
});

it('a refusal is shown for a while, and then goes', async () => {
  const client = await seated();
  client.send.mockResolvedValueOnce({ refusal: 'not-host' });
  client.dispatch({ type: 'start' });
  await poll(() => client.getState().problem).toBe('not-host');
  for (let tick = 0; tick < 100; tick++) client.wait(100);
  expect(client.getState().problem).toBeNull();
});

it('a view that has been overtaken is ignored', async () => {
  const client = await seated();
  client.hear(LOBBY, 4);
  expect(stageOf(client.display())).toBe('playing');
  client.hear(LOBBY, 6);
  expect(stageOf(client.display())).toBe('lobby');
});

it('the countdown and a lock-out run on the server’s clock, however wrong the device’s is', async () => {
  const client = await seated(COUNTDOWN, NOW);
  client.wait(1500);
  expect(secondsToStart(client.display())).toBe(2);

  client.hear(after(DEALT, 2, { type: 'claim', game: 1, ...rightClaim(1), symbol: -1 }), 6);
  const claim = { type: 'claim', claim: { seat: 1, ...rightClaim(1) } } as const;
  client.send.mockClear();
  client.wait(1999);
  client.dispatch(claim);
  expect(secondsLocked(roomTable(client.display(), 2)!, 1)).toBe(1);
  client.wait(1);
  client.dispatch(claim);
  expect(client.send.mock.calls).toEqual([
    [{ version: 1, type: 'claim', game: 1, ...rightClaim(1) }],
  ]);
});

it('a match stays lit on its own cards for a moment', async () => {
  const client = await seated();
  const claim = rightClaim(0);
  client.hear(after(DEALT, 1, { type: 'claim', game: 1, ...claim }), 6);
  client.wait(FLASH_MS - 1);
  expect(client.display()).toMatchObject({
    outcome: { seat: 0, verdict: 'right' },
    table: { centre: { id: claim.target } },
  });
  client.wait(1);
  expect(client.display().table?.seats[0]?.card?.id).toBe(claim.target);
});

it('someone who is removed is told so, and their ticket is thrown away', async () => {
  const client = await seated();
  client.send.mockResolvedValue({ refusal: 'removed' });
  client.hear(after(DEALT, 1, { type: 'remove', id: 2 }), 6);
  await poll(client.getState).toMatchObject({ display: null, problem: 'removed' });
  expect(open(client.host).getState().ticket).toBeNull();
});

it('leaving throws the ticket away only once the server has heard of it', async () => {
  const client = await seated();
  client.send.mockRejectedValueOnce(new Error('not connected'));
  client.dispatch({ type: 'leave' });
  expect(client.getState()).toMatchObject({ ticket: null, display: null });
  await poll(() => client.send.mock.settledResults.at(-1)?.type).toBe('rejected');
  client.dispatch({ type: 'join', code: CODE, nickname: 'Ben', role: 'player' });
  expect(client.send).toHaveBeenLastCalledWith(expect.objectContaining({ token: 'secret' }));

  client.send.mockResolvedValue({});
  client.dispatch({ type: 'leave' });
  await poll(() => open(client.host).getState().ticket).toBeNull();
});

it('someone whose old place has gone joins anew at the first try', async () => {
  const client = open((await seated()).host);
  const fresh = { ...TICKET, id: 3, token: 'new' };
  client.send.mockResolvedValueOnce({ refusal: 'no-seat' }).mockResolvedValue({ ticket: fresh });
  client.dispatch({ type: 'join', code: CODE, nickname: 'Ben', role: 'player' });
  await poll(client.getState).toMatchObject({ ticket: fresh, problem: null });
});

it.each([
  ['ROOM', 'Ben', 'bad-code'],
  [CODE, ' ', 'bad-nickname'],
])('the code %j and nickname %j are not sent', (code, nickname, problem) => {
  const client = open();
  client.dispatch({ type: 'join', code, nickname, role: 'player' });
  expect([client.getState().problem, client.send.mock.calls]).toEqual([problem, []]);
});

it('a view that cannot be read asks for a reload', () => {
  const client = open();
  client.events.onView({ version: 2 });
  expect(client.getState().problem).toBe('version');
});

it('a double tap on Start shows no refusal, whether or not the first was answered', async () => {
  const client = await seated(LOBBY);
  client.send.mockClear().mockResolvedValueOnce({ refusal: 'too-few-players' });
  client.dispatch({ type: 'start' });
  client.dispatch({ type: 'start' });
  await poll(() => client.getState().problem).toBe('too-few-players');
  expect(client.send).toHaveBeenCalledOnce();

  client.send.mockResolvedValueOnce({ refusal: 'not-now' });
  client.dispatch({ type: 'start' });
  await poll(() => client.getState().problem).toBeNull();
});
