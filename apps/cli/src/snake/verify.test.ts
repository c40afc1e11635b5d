import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GARDENS, gardenSetup, writeLink } from '@sprout-arcade/snake-core/ways';
import { expect, it } from 'vitest';
import { runInProcess } from '../testing/in-process.js';
import { runArcade, scratchFolder } from '../testing/run.js';

/** Seven apples placed by hand in a row, for 21 points in seven moves. */
const PLANTED = {
  format: 'sprouthon-replay',
  version: 1,
  cols: 16,
  rows: 15,
  edges: 'walls',
  moves: 'L7',
  apples: [6, 5, 4, 3, 2, 1, 0, 15].map((x) => [x, 7]),
};

const { id, solution } = GARDENS[0]!;
const LINK = `https://example.org/snake#replay=${writeLink({ setup: gardenSetup(id), moves: [solution] })!}\n`;

async function verify(input: string) {
  const { status, stdout, stderr } = await runInProcess(['snake', 'verify', '-', '--json'], {
    input,
  });
  return { status, stderr, report: stdout ? (JSON.parse(stdout) as object) : null };
}

it('verifies the game that simulate saves, with its seed and score', async () => {
  const home = scratchFolder();
  const bot =
    'export default () => ({ body: [head], apple }) => apple.x === head.x ? (apple.y < head.y ? 1 : 3) : apple.x < head.x ? 0 : 2;';
  writeFileSync(join(home, 'bot.js'), bot);
  const line =
    'snake simulate --agent bot.js --games 1 --seed 5 --size 6x6 --time-limit 60 --json --replay lost.json';
  const { games } = JSON.parse(runArcade(line.split(' '), { home }).stdout) as {
    games: [{ score: number }];
  };
  expect(games[0].score).toBeGreaterThan(0);
  expect(await verify(readFileSync(join(home, 'lost.json'), 'utf8'))).toMatchObject({
    status: 0,
    report: { verified: true, score: games[0].score, seed: 5 },
  });
});

it.each([
  [undefined, { verdict: 'no-seed', score: 21 }],
  [1, { verdict: 'other-apples', score: 0 }],
])('does not verify apples placed by hand, with seed %s', async (seed, report) => {
  const result = await verify(JSON.stringify({ ...PLANTED, seed }));
  expect(result).toMatchObject({ status: 1, report: { verified: false, ...report } });
});

it.each([
  `Beat this (${LINK.trim()}).`,
  `${LINK}Sent from my phone.\n`,
  `> ${LINK.slice(0, 45)}\r\n> ${LINK.slice(45)}`,
])('finds the link in a message: %j', async (message) => {
  expect(await verify(message)).toMatchObject({ status: 0, report: { garden: id, stars: 3 } });
});

it('verifies a link, and says what verified means', async () => {
  expect(await verify(LINK)).toMatchObject({ status: 0, report: { garden: id, stars: 3 } });
  const { stdout } = await runInProcess(['snake', 'verify', LINK]);
  expect(stdout).toContain('does not show that a person played it');
});

it.each([
  [LINK.slice(0, -3), 'cut short'],
  [JSON.stringify({ ...PLANTED, moves: 'L9' }), 'breaks the rules at move 9'],
])('refuses damaged input with status 2', async (input, reason) => {
  const { status, stderr, report } = await verify(input);
  expect([status, report, stderr]).toEqual([2, null, expect.stringContaining(reason)]);
});
