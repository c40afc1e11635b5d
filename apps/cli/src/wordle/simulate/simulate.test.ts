import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WordleGame } from '@sprout-arcade/grader/tournament';
import { describe, expect, it } from 'vitest';
import { runInProcess } from '../../testing/in-process.js';
import { runArcade, scratchFolder } from '../../testing/run.js';
import type { Standing, Summary } from './results.js';

const ANSWERS = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'];

/** Guesses the answers in the list's order, whatever it is told, and logs what that is. */
const IN_TURN = `echo start >> log; turn=0
while read told; do
  echo "$told" >> log
  case "$told" in new*) turn=1 ;; *) turn=$((turn + 1)) ;; esac
  sed -n "$turn"p "$ARCADE_ANSWERS" | tr a-z A-Z
done`;

const SIMULATE = 'wordle simulate --answers a.txt --guesses g.txt --time-limit 3600'.split(' ');

function newHome() {
  const home = scratchFolder();
  writeFileSync(join(home, 'a.txt'), ANSWERS.join('\n'));
  writeFileSync(join(home, 'g.txt'), 'blimp\ncrowd\n');
  writeFileSync(join(home, 'in-turn.sh'), IN_TURN);
  return home;
}

async function run(flags: string, command?: string, home = newHome()) {
  const entrant = command ? ['--run', command] : [];
  const args = [...SIMULATE, '--jobs', '1', ...entrant, ...flags.split(' ')];
  const result = await runInProcess(args, { home });
  const json = () =>
    JSON.parse(result.stdout) as Summary & { games: WordleGame[]; ranking?: Standing[] };
  return { ...result, json, log: () => readFileSync(join(home, 'log'), 'utf8').trim().split('\n') };
}

it('the solver plays the strategy that it proves', async () => {
  const home = newHome();
  const proof = await runInProcess(
    'wordle solve --answers a.txt --guesses g.txt --json'.split(' '),
    {
      home,
    },
  );
  const { total } = JSON.parse(proof.stdout) as { total: number };
  const result = (await run('--agent solver --proof-limit 3600 --json')).json();
  expect(result).toMatchObject({ wins: 7, total, optimal: true });
  expect(result.games.map(({ guesses }) => guesses.at(-1))).toEqual(ANSWERS);
  expect(result.ranking).toBeUndefined();
});

it('the helper plays its own advice, since it is not told the lists', async () => {
  const advice = await runInProcess(['wordle', 'advise', '--hard', '--json']);
  const { guess } = JSON.parse(advice.stdout) as { guess: string };
  const { games } = (await run('--agent helper --hard --json')).json();
  expect(games.map(({ guesses }) => guesses[0])).toEqual(ANSWERS.map(() => guess));
  expect(games.filter(({ reason }) => reason)).toEqual([]);
});

it.each([
  ['--json', /name who plays/],
  ['--agent strategy.py', /no agent "strategy\.py".*--run/],
  ['--agent solver --csv a.txt', /a\.txt is the file being read/],
  ['--agent solver --answers missing.txt', /cannot read missing\.txt/],
])('refuses %s', async (flags, cause) => {
  const { status, stdout, stderr } = await run(flags);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
});

describe.skipIf(process.platform === 'win32')('a strategy in any language', () => {
  it('plays every answer in one process, and is told no feedback that ends a game', async () => {
    const { json, log } = await run('--alone --json', 'sh in-turn.sh');
    expect(json()).toMatchObject({
      wins: 6,
      losses: 1,
      total: 27,
      mean: 4,
      distribution: [1, 1, 1, 1, 1, 1],
      worst: ['watch', 'patch', 'match', 'latch', 'hatch'],
    });
    expect(json().games[1]).toMatchObject({ answer: 'catch', guesses: ['batch', 'catch'] });
    expect(log().toSorted()).toEqual([
      ...Array<string>(20).fill('BGGGG'),
      ...Array<string>(7).fill('new 5'),
      'start',
    ]);
  });

  it('cannot win by reading each answer from its list in turn', async () => {
    const cheat = 'n=0; while read a; do sed -n "$((n = n % 7 + 1))p" "$ARCADE_ANSWERS"; done';
    expect((await run('--alone --json', cheat)).json().total).toBeGreaterThan(ANSWERS.length);
  });

  it('is shown beside the proved optimum and the helper', () => {
    const args = [...SIMULATE, '--run', 'sh in-turn.sh', '--jobs', '2', '--proof-limit', '3600'];
    const { stdout, stderr } = runArcade(args, { home: newHome() });
    expect(stderr).toBe('');
    expect(stdout).toMatch(/ solver +7\/7 /);
    expect(stdout).toMatch(/ helper +\d\/7 /);
    expect(stdout).toMatch(/ sh in-turn\.sh +6\/7 .* 4\.000 ± 1\.99\d\n/);
    expect(stdout).toMatch(/sh in-turn\.sh( +1){7} +27 {2}watch, patch,/);
    expect(stdout).toContain('is the proved optimum');
    expect(stdout).toContain('lost watch: batch, catch, hatch, latch, match, patch');
  });

  it.each([
    ['--alone', 'crane', 'guessed "crane", which is in neither list'],
    [
      '--alone --hard',
      '$([ "$a" = "new 5" ] && echo batch || echo blimp)',
      'needs "a" as letter 2',
    ],
  ])('loses a game by an illegal guess (%s)', async (flags, guess, reason) => {
    const { json } = await run(`${flags} --json`, `while read a; do echo ${guess}; done`);
    expect(json().games.at(-1)).toMatchObject({ won: false, ending: 'bad-guess' });
    expect(json().games.at(-1)?.reason).toContain(reason);
  });

  it('is started again after a crash, but not for ever', async () => {
    const once = await run('--alone --json', '[ -e log ] && exec sh in-turn.sh; touch log; exit 3');
    expect(once.json().games.filter(({ reason }) => reason)).toMatchObject([
      { reason: 'exited with status 3' },
    ]);
    const always = await run('--alone --json', 'echo start >> log; exit 3');
    expect([always.json().losses, always.log().length]).toEqual([7, 3]);
  });

  it('is refused if it cannot start', async () => {
    const { status, stderr } = await run('--alone', 'no-such-strategy');
    expect([status, stderr]).toEqual([2, expect.stringContaining('did not start')]);
  });
});
