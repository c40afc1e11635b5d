import { expect, it } from 'vitest';
import { runInProcess } from '../testing/in-process.js';

/** One job starts no thread, which only the built command could. */
const simulate = (flags: string) => runInProcess(`snake simulate --jobs 1 ${flags}`.split(' '));

interface PlayedGame {
  seed: number;
  steps: number;
  score: number;
  moves: string;
  apples: number[][];
}

it('gives programs each game’s moves and apples, the same for the same seed', async () => {
  const { games } = JSON.parse((await simulate('--games 2 --seed 7 --size 4x6 --json')).stdout) as {
    games: PlayedGame[];
  };
  expect(games).toMatchObject([
    { seed: 7, won: true },
    { seed: 8, won: true },
  ]);
  for (const { moves, steps, apples } of games) {
    expect(moves).toMatch(new RegExp(`^[LURD]{${steps}}$`));
    expect(apples).toHaveLength(23);
  }
  expect(JSON.parse((await simulate('--games 1 --seed 8 --size 4x6 --json')).stdout)).toEqual({
    games: [games[1]],
  });
});

it('lets the planner play unless told otherwise', async () => {
  const played = async (agent: string) =>
    (await simulate(`--games 1 --size 6x6 --json${agent}`)).stdout;
  const byDefault = await played('');
  expect(byDefault).toBe(await played(' --agent planner'));
  expect(byDefault).not.toBe(await played(' --agent shortcut'));
});

it('gives people the same games as a table', async () => {
  const flags = '--games 1 --size 4x4 --agent cycle';
  const [{ steps, score }] = (
    JSON.parse((await simulate(`${flags} --json`)).stdout) as { games: [PlayedGame] }
  ).games;
  const { stdout, stderr } = await simulate(flags);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ {2,}/)),
  ).toEqual([
    ['Seed', 'Result', 'Moves', 'Score'],
    ['1', 'won', `${steps}`, `${score}`],
    ['Mean', '1/1 won', `${steps}`, `${score}`],
  ]);
  expect(stderr).toBe('');
});

it.each([
  ['--size 5x5', /needs an even side/],
  ['--size 16', /as in 16x15/],
  ['--games 0', /--games.*from 1 to 10000/],
  ['--seed 1.5', /--seed.*whole number/],
  ['--size 200x4', /from 2 to 100/],
  ['--agent clever', /no autopilot "clever", and no such file/],
  ['--agent .', /no such file/],
  ['--time-limit 0', /--time-limit.*from 1/],
  ['--replay -', /--replay needs a file/],
  ['--replays -', /--replays needs a folder/],
  ['--csv - --json', /only one of --csv and --json/],
  ['--csv nowhere/ranking.csv', /cannot write/],
  ['--run ', /--run.*empty/],
  ['--replay lost.json --size 32x8', /at most 30x30/],
])('refuses %s', async (flags, cause) => {
  const { status, stdout, stderr } = await simulate(flags);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
});
