import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAutopilot, parseReplay, simulate } from '@sprout-arcade/snake-core';
import { sweep } from '@sprout-arcade/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { intervalsWaitingFor } from '../testing/clock.js';
import { ARCADE, runArcade, scratchFolder } from '../testing/run.js';
import type { PlayedGame } from './bot.js';
import type { Standing } from './simulate-results.js';

const board = { cols: 6, rows: 4 };

/** Source for the move that `cycle` makes on any board with an even number of columns. */
const COMB = `const comb = ({ cols, rows }, { body: [{ x, y }] }) => {
  if (y === 0) return x === 0 ? 3 : 0;
  if (x % 2 === 0) return y === rows - 1 ? 2 : 3;
  return y === 1 && x < cols - 1 ? 2 : 1;
};`;

/** A bot that plays as `cycle` does, but runs a statement before its sixth move. */
const combThat = (statement: string) => `let moves = 0;
export default (board) => (view) => {
  if (moves++ === 5) { ${statement} }
  return comb(board, view);
};
${COMB}`;

const FS = 'process.getBuiltinModule("fs")';
const SAY_STUCK = `${FS}.writeFileSync("stuck", "");`;

/** Statements that spoil a game, with the ending and reason of each. The first four differ in kind. */
const FAULTS = [
  ['throw new Error("oops")', 'threw', /^threw Error: oops \(bot\.js, line 3\)$/],
  ['view.body.at(-1).x = 0', 'threw', /read only property 'x'/],
  ['return "left"', 'bad-move', /^returned 'left', not 0, 1, 2 or 3$/],
  ['process.exit(0)', 'exited', /status 0/],
  ['throw null', 'threw', /^threw null$/],
  ['(function dive() { dive(); })()', 'threw', /call stack/],
  ['view.body.pop()', 'threw', /TypeError/],
  ['view.apple.x = 0', 'threw', /read only property 'x'/],
  ['return 1.5', 'bad-move', /returned 1\.5/],
  ['return', 'bad-move', /returned undefined/],
  ['return Promise.resolve(1)', 'bad-move', /returned Promise/],
] as const;

/** The time limit is an hour, so that a slow machine is never taken for a bot that hangs. */
const SIMULATE = 'snake simulate --agent bot.js --size 6x4 --time-limit 3600 --jobs 1';

function folderWith(source: string) {
  const home = scratchFolder();
  writeFileSync(join(home, 'bot.js'), source);
  return home;
}

function run(source: string, flags: string) {
  const home = folderWith(source);
  const args = `${SIMULATE} --games ${sweep(1, 2)} ${flags}`.trim().split(' ');
  const result = runArcade(args, { home });
  const json = () => JSON.parse(result.stdout) as { games: PlayedGame[]; ranking?: Standing[] };
  return { ...result, home, json };
}

describe('a student’s bot', () => {
  it('plays the very games that the same autopilot would, and is ranked beside all three', () => {
    const { status, stderr, json } = run(combThat(''), '--games 2 --json');
    const { games, ranking = [] } = json();
    expect([status, stderr]).toEqual([0, '']);
    expect(games).toEqual(
      [1, 2].map((seed) => simulate(createAutopilot('cycle', board), { seed, board })),
    );
    expect(ranking.map(({ agent }) => agent)).toEqual(['planner', 'shortcut', 'bot.js', 'cycle']);
    expect(ranking[2]).toEqual({
      ...ranking[3],
      agent: 'bot.js',
      wins: 2,
      rank: ranking[2]!.rank,
      lowestRank: 4,
      steps: (games[0]!.steps + games[1]!.steps) / 2,
    });
  });

  it('runs as the manual gives it, in ten lines, and leaves its first loss to watch', () => {
    const manual = readFileSync(
      new URL('../../../../docs/programmers/autopilots.md', import.meta.url),
      'utf8',
    );
    const source = /```js\n(.*?)\n```/s.exec(manual)![1]!;
    expect(source.split('\n')).toHaveLength(10);

    const { home, stderr, json } = run(source, '--size 8x8 --json --replay lost.json');
    const { games, ranking } = json();
    const { won, score, steps, ending } = games[0]!;
    expect([won, ranking?.at(-1)]).toMatchObject([false, { agent: 'bot.js', steps: null }]);
    expect(score).toBeGreaterThan(20);
    expect(stderr).toContain('arcade snake replay lost.json');
    const replay = parseReplay(readFileSync(join(home, 'lost.json'), 'utf8'));
    expect(replay.ok && replay.timeline.at(Infinity)).toMatchObject({
      status: ending,
      steps,
      scoreboard: { score },
    });
  });

  it('loses each game that it spoils, keeps its moves, and goes on to the next', () => {
    const faults = sweep(
      FAULTS.slice(0, 4),
      FAULTS.flatMap((fault) => [fault, fault]),
    );
    // Each game has a process of its own, so the games are counted in a file.
    const spoilInTurn = `${FS}.appendFileSync("games", "."); switch (${FS}.statSync("games").size) {`;
    const cases = faults.map(([statement], index) => `case ${index + 1}: ${statement}; break;`);
    const source = combThat(`${spoilInTurn} ${cases.join(' ')} }`);
    const { status, json } = run(source, `--games ${faults.length} --json`);
    expect(status).toBe(0);
    expect(json().games).toMatchObject(
      faults.map(([, ending, reason]) => ({
        won: false,
        ending,
        steps: 5,
        reason: expect.stringMatching(reason) as string,
      })),
    );
  });

  it.each([
    ['hangs in a move', combThat(`${SAY_STUCK} for (;;);`), 5],
    ['hangs while loading', `${SAY_STUCK} for (;;);`, 0],
    ['waits for ever while loading', `${SAY_STUCK} await new Promise(() => {});`, 0],
  ])('is stopped when it %s', (_, source, steps) => {
    // The watchdog's time stands still until the bot is stuck, however long it takes to get there.
    vi.stubEnv('NODE_OPTIONS', intervalsWaitingFor('stuck').NODE_OPTIONS);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { games } = run(source, '--games 1 --time-limit 1 --json').json();
    expect(games).toMatchObject([{ ending: 'hung', steps }]);
  });

  it.each([
    [
      'hoards memory',
      combThat('for (const all = []; ; ) all.push(Buffer.alloc(1e7, 1));'),
      'out-of-memory',
    ],
    ['throws while loading', 'throw new Error("oops");', 'threw'],
    ['takes the view for the board', 'export default () => 0;', 'bad-move'],
    ['circles for ever', 'export default () => (view) => (view.direction + 1) % 4;', 'starved'],
  ])('loses when it %s', (_, source, ending) => {
    expect(run(source, '--games 1 --json').json().games).toMatchObject([{ won: false, ending }]);
  });

  it('prints to standard error, where it cannot spoil the JSON', () => {
    const { json, stderr } = run(
      combThat('console.log("one"); process.stdout.write("two\\n");'),
      '--games 2 --json',
    );
    expect([json().games.length, stderr]).toEqual([2, 'one\ntwo\none\ntwo\n']);
  });

  it('gives people the reason beside each loss, on one plain line, and then the ranking', () => {
    const { stdout } = run(combThat('throw new Error("a\\nb\\x1b[2J")'), '--games 2');
    expect(stdout).toMatch(/^ +2 +lost +5 +\d+ {2}threw Error: a b\uFFFD\[2J/m);
    expect(stdout).toMatch(/ planner +2\/2 .*\n.*\n.*\n.*4 +bot\.js +0\/2 .* -$/m);
  });

  it('plays unranked on a board that the autopilots refuse', () => {
    const { json, stderr } = run('export default () => () => 1;', '--size 5x5 --json');
    expect(json().games[0]).toMatchObject({ moves: 'UUU', reason: 'hit the hedge' });
    expect(json().ranking).toBeUndefined();
    expect(stderr).toContain('plays unranked');
  });

  it('writes no replay when it loses no game', () => {
    const { home, stderr } = run(combThat(''), '--replay lost.json');
    expect(existsSync(join(home, 'lost.json'))).toBe(false);
    expect(stderr).toContain('No game was lost');
  });

  it('is never replaced by its own replay', () => {
    const source = 'export default () => () => 1;';
    const { home, status } = run(source, '--replay bot.js');
    expect([status, readFileSync(join(home, 'bot.js'), 'utf8')]).toEqual([2, source]);
  });

  it.each([
    ['export default (', /bot\.js cannot be loaded: SyntaxError/],
    ['export const bot = 1;', /bot\.js must have a default export/],
  ])('is refused if its file is just "%s"', (source, cause) => {
    const { status, stdout, stderr } = run(source, '--json');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(cause);
  });

  it('does not outlive the command', async () => {
    const args = [ARCADE, ...SIMULATE.split(' ')];
    const command = spawn(process.execPath, args, {
      cwd: folderWith('console.log("up"); for (;;);'),
    });
    await once(command.stderr, 'data');
    command.kill('SIGKILL');
    // The bot shares the command's standard error, which closes only once both have gone.
    expect(await once(command, 'close')).toEqual([null, 'SIGKILL']);
  });
});
