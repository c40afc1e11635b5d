import { expect, it } from 'vitest';
import { audit } from './rooms-audit.js';
import { playRooms, playThroughAKill, SEATS } from './rooms-load.js';
import { SERVE, withServer } from './server-process.js';

const PLAN = { rooms: 6, rounds: 10, roundMs: 100 };
const databaseUrl = process.env.DATABASE_URL ?? '';

it('rooms on SQLite are played to the end, and pass the audit', async () => {
  const played = await withServer(SERVE, '', ({ url }) => playRooms(PLAN, [url]));
  expect(played).toMatchObject({ returns: 0, delaysMs: { length: PLAN.rooms * PLAN.rounds } });
});

it.runIf(databaseUrl)('so are rooms over two servers, of which one is killed midway', async () => {
  expect(await playThroughAKill(PLAN, databaseUrl)).toMatchObject({
    returns: (PLAN.rooms * SEATS) / 2,
    delaysMs: { length: PLAN.rooms * PLAN.rounds },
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
