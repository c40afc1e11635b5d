import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import type { RoomReply, RoomView, Ticket } from '@sprout-arcade/dobble-core/room';
import { io } from 'socket.io-client';
import { NO_HANG, serve } from '../support/arcade.js';
import { match } from '../support/match.js';

const SETTINGS = {
  way: 'harvest',
  symbolsPerCard: 3,
  maxCards: 7,
  symbols: { set: 'classic', count: 57 },
};
const WORDS = ['ant', 'bee', 'cow', 'dog', 'elk', 'fox', 'gnu'];

interface Client {
  ask: (type: string, fields?: object) => Promise<RoomReply>;
  /** Sends a request that must be granted. */
  tell: (type: string, fields?: object) => Promise<void>;
  enter: (type: string, fields: object) => Promise<Ticket>;
  /** The next view that passes a check. */
  sees: (check: (view: RoomView) => unknown) => Promise<RoomView>;
  unseated: Promise<unknown>;
}

function connect(t: TestContext, url: string): Client {
  const socket = io(url, {
    path: '/api/v1/rooms',
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
  t.after(() => socket.close());
  const views: RoomView[] = [];
  socket.on('view', (view: RoomView) => views.push(view));
  const ask: Client['ask'] = (type, fields) =>
    socket.emitWithAck('request', { version: 1, type, ...fields });
  return {
    ask,
    tell: async (type, fields) => match(await ask(type, fields), { refusal: undefined }),
    async enter(type, fields) {
      const reply = await ask(type, fields);
      match(reply, { refusal: undefined, ticket: { code: String, id: Number, token: String } });
      return reply.ticket ?? assert.fail();
    },
    async sees(check) {
      for (;;) {
        const view = views.shift();
        if (!view) await pause(10, null, { signal: t.signal });
        else if (check(view)) return view;
      }
    },
    unseated: new Promise((resolve) => socket.on('unseated', resolve)),
  };
}

await test('a host runs a room', NO_HANG, async (t) => {
  const { url } = await serve(t);
  const [host, guest, late] = [connect(t, url), connect(t, url), connect(t, url)];
  const { code, id: hostId } = await host.enter('create', { nickname: 'Ann', settings: SETTINGS });
  const { id, token } = await guest.enter('join', { code, nickname: 'Bo', role: 'watcher' });
  match(await host.sees(({ members }) => members.length === 2), {
    version: 1,
    code,
    revision: Number,
    now: Number,
    settings: SETTINGS,
    hostId,
    isLocked: false,
    game: null,
    members: [
      { id: hostId, nickname: 'Ann', role: 'player', isPresent: true },
      { id, nickname: 'Bo', role: 'watcher' },
    ],
  });
  match(await host.ask('start'), { refusal: 'too-few-players' });
  match(await guest.ask('start'), { refusal: 'not-host' });
  match(await late.ask('join', { code, nickname: 'Bo', role: 'player' }), {
    refusal: 'nickname-taken',
  });

  const settings = { ...SETTINGS, way: 'compost', symbols: { words: WORDS } };
  await guest.tell('role', { role: 'player' });
  await host.tell('configure', { settings });
  await host.tell('lock', { isLocked: true });
  match(await guest.sees(({ isLocked }) => isLocked), {
    settings,
    members: [{}, { role: 'player' }],
  });
  match(await late.ask('join', { code, nickname: 'Cy', role: 'player' }), { refusal: 'locked' });

  match(await late.enter('rejoin', { code, token }), { code, id });
  await host.tell('remove', { id });
  await late.unseated;
  await host.tell('leave');
  match(await late.ask('join', { code, nickname: 'Cy', role: 'player' }), { refusal: 'no-room' });
});

await test('two players play a card', NO_HANG, async (t) => {
  const { url } = await serve(t);
  const [host, guest] = [connect(t, url), connect(t, url)];
  const { code } = await host.enter('create', { nickname: 'Ann', settings: SETTINGS });
  await guest.enter('join', { code, nickname: 'Bo', role: 'player' });
  await host.tell('start');
  match(await host.sees(({ game }) => game), { game: { startsAt: Number } });

  const { game } = await host.sees((view) => view.game?.table.centre);
  const card = { id: Number, symbols: [Number, Number, Number] };
  const seat = {
    card,
    score: 1,
    place: 1,
    lockedUntil: Number,
    hasLeft: false,
    pairings: [{ base: Number, target: Number }],
  };
  match(game, {
    number: 1,
    players: [{ id: Number, nickname: String }, {}],
    startsAt: null,
    match: null,
    table: {
      way: 'harvest',
      wins: 'most',
      centre: card,
      ring: [],
      seats: [seat, seat],
      unowned: Number,
      isOver: false,
    },
  });

  assert.ok(game);
  const { seats, centre } = game.table;
  const at = game.players.findIndex(({ nickname }) => nickname === 'Ann');
  const symbol = seats[at].card?.symbols.find((each) => centre?.symbols.includes(each));
  const claim = { ...seats[at].pairings[0], symbol };
  match(await host.ask('claim', { game: 1, ...claim }), { verdict: 'right' });
  match(await host.ask('claim', { game: 1, ...claim }), { verdict: 'late' });
  match(await guest.sees((view) => view.game?.match), { game: { match: { seat: at, ...claim } } });
  await host.tell('lobby');
  await guest.sees((view) => view.game === null);
});
