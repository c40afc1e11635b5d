import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import { startServer } from '@sprout-arcade/server';
import { createTestClock } from '@sprout-arcade/server/testing';
import { sweep } from '@sprout-arcade/testing';
import { expect, it, onTestFinished } from 'vitest';
import { audit } from './rooms-audit.js';
import { playRooms, playThroughAKill, SEATS } from './rooms-load.js';
import { SERVE, withServer } from './server-process.js';

const LOAD = { rooms: 6, rounds: 10, roundMs: 100 };
const databaseUrl = process.env.DATABASE_URL ?? '';

it('rooms on SQLite are played to the end, and pass the audit', async () => {
  const clock = createTestClock();
  const { address, stop } = await startServer({
    port: 0,
    database: { file: ':memory:' },
    wordle: { words: { ordinary: { answers: ['those'], guesses: [] } } },
    clock,
  });
  onTestFinished(stop);
  const played = await playRooms({ ...LOAD, roundMs: 0 }, [`http://127.0.0.1:${address.port}`], {
    onCountdown: () => clock.advance(ROOM_LIMITS.countdownMs),
  });
  expect(played).toMatchObject({ rejoins: 0, delaysMs: { length: LOAD.rooms * LOAD.rounds } });
});

// The built command counts down in real time, so only the full run waits for it.
it.runIf(sweep(false, true))('so are the rooms of the built command', async () => {
  const played = await withServer(SERVE, '', ({ url }) => playRooms(LOAD, [url]));
  expect(played).toMatchObject({ rejoins: 0, delaysMs: { length: LOAD.rooms * LOAD.rounds } });
});

it.runIf(databaseUrl)('so are rooms over two servers, of which one is killed midway', async () => {
  expect(await playThroughAKill(LOAD, databaseUrl)).toMatchObject({
    rejoins: (LOAD.rooms * SEATS) / 2,
    delaysMs: { length: LOAD.rooms * LOAD.rounds },
  });
});

it.each([
  ['card 5 was given twice', [0, 1], [2, 2]],
  ['0 cards were won, out of 1', [], [1, 1]],
  ['seat 0 ended with 1 cards, and not 2', [0], [1, 1]],
])('the audit notices that %s', (fault, winners, scores) => {
  const wins = winners.map((seat) => ({ card: 5, seat }));
  expect(() => audit({ contested: 1, wins, scores: [scores] })).toThrow(fault);
});
