import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAutopilot, simulate } from '@sprout-arcade/snake-core';
import { describe, expect, it } from 'vitest';
import { runInProcess } from '../testing/in-process.js';
import { runArcade, scratchFolder } from '../testing/run.js';
import type { PlayedGame } from './bot.js';
import type { Standing } from './simulate-results.js';

const board = { cols: 6, rows: 4 };

/** Plays as `cycle` does. Its argument is a command to run before its sixth move. */
const COMB = `read cols rows; moves=0
while read appleX appleY life direction length x y rest; do
  [ $((moves += 1)) = 6 ] && eval "$1"
  if [ $y = 0 ]; then [ $x = 0 ] && echo D || echo L
  elif [ $((x % 2)) = 0 ]; then [ $y = $((rows - 1)) ] && echo R || echo D
  else [ $y = 1 ] && [ $x -lt $((cols - 1)) ] && echo R || echo U; fi
done`;

/** The time limit is an hour, so that a slow machine is never taken for a bot that hangs. */
const SIMULATE = 'snake simulate --size 6x4 --time-limit 3600'.split(' ');

function newHome() {
  const home = scratchFolder();
  writeFileSync(join(home, 'comb.sh'), COMB);
  return home;
}

async function run(commands: string[], flags: string, home = newHome()) {
  const entrants = commands.flatMap((command) => ['--run', command]);
  const result = await runInProcess(
    [...SIMULATE, '--jobs', '1', ...entrants, ...flags.split(' ')],
    {
      home,
    },
  );
  const json = () => JSON.parse(result.stdout) as { games: PlayedGame[]; ranking: Standing[] };
  return { ...result, home, json };
}

describe.skipIf(process.platform === 'win32')('a bot in any language', () => {
  it('plays the very games that the same autopilot would, beside all three', async () => {
    const { games, ranking } = (await run(['sh comb.sh'], '--games 2 --json')).json();
    expect(games).toEqual(
      [1, 2].map((seed) => simulate(createAutopilot('cycle', board), { seed, board })),
    );
    const names = ranking.map(({ agent }) => agent);
    expect(names).toEqual(['planner', 'shortcut', 'sh comb.sh', 'cycle']);
  });

  it.each([
    ['sh comb.sh "exit 3"', 'exited', 'exited with status 3'],
    ['sh comb.sh "echo left"', 'bad-move', 'replied "left", not L, U, R or D'],
    ['read size; while read view; do echo u; done', 'hit-wall', 'hit the hedge'],
    ['read a; while read a b c d e; do echo LURDL | cut -c$((d + 2)); done', 'starved', 'eating'],
    ['yes | tr -d "\\n"', 'bad-move', 'printed over 1,000,000 characters'],
  ])('loses by "%s"', async (command, ending, reason) => {
    const { status, json } = await run([command], '--games 1 --alone --json');
    expect([status, json().games[0]?.ending]).toEqual([0, ending]);
    expect(json().games[0]?.reason).toContain(reason);
  });

  it('is stopped when it says nothing, and is reminded to flush', async () => {
    const { json } = await run(['sleep 600'], '--games 1 --alone --time-limit 1 --json');
    expect(json().games[0]?.ending).toBe('hung');
    expect(json().games[0]?.reason).toMatch(/^took more than 1 s to load .* flushed\?$/);
  });

  it.runIf(process.platform === 'linux')('is stopped when it hoards memory', async () => {
    const hoard = 'globalThis.all = Buffer.alloc(6e8, 1); setInterval(() => {}, 1000)';
    const { json } = await run([`"${process.execPath}" -e "${hoard}"`], '--games 1 --alone --json');
    expect(json().games[0]?.ending).toBe('out-of-memory');
  });

  it('is refused if it cannot start, unless that would cost others their games', async () => {
    const alone = await run(['no-such-bot'], '--json');
    expect([alone.status, alone.stdout]).toEqual([2, '']);
    expect(alone.stderr).toContain('no-such-bot did not start: the command was not found');

    const { stdout, stderr } = await run(['no-such-bot', 'sh comb.sh'], '--games 4');
    expect(stdout).toMatch(/1 +sh comb\.sh +4\/4 .*\n +2 +no-such-bot +0\/4 /);
    expect(stdout).toContain('no-such-bot first lost on seed 1: did not start');
    expect(stderr.match(/It loses its games/g)).toHaveLength(1);
  });

  it('is refused by --agent, which points to --run', async () => {
    const home = newHome();
    writeFileSync(join(home, 'bot.py'), 'print("U")');
    const { status, stdout, stderr } = await run([], '--agent cycle --agent bot.py', home);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain("--run 'python3 bot.py'");
  });

  it('ties with its equal, and the games printed are the first entrant’s', async () => {
    const flags = '--agent planner --agent cycle --run true --games 20 --json';
    const { games, ranking } = (await run(['sh comb.sh'], flags)).json();
    expect(games[0]).toEqual(simulate(createAutopilot('cycle', board), { seed: 1, board }));
    expect(ranking.map(({ agent, rank, lowestRank }) => [agent, rank, lowestRank])).toEqual([
      ['planner', 1, 1],
      ['sh comb.sh', 2, 3],
      ['cycle', 2, 3],
      ['true', 4, 4],
    ]);
  });

  it('gives the same results on several cores as on one', () => {
    const home = newHome();
    const args = [...SIMULATE, '--run', 'sh comb.sh', '--games', '5', '--json', '--jobs'];
    const [one, three] = ['1', '3'].map((jobs) => runArcade([...args, jobs], { home }));
    expect(three).toEqual({ status: 0, stdout: one!.stdout, stderr: '' });
  });

  it('is text in the CSV, whatever its command starts with', async () => {
    const { stdout } = await run(['=1 || sh comb.sh'], '--agent cycle --games 2 --csv -');
    const [header, first] = stdout.replaceAll(';', ',').split('\r\n');
    expect(header).toContain('"Rank","Lowest rank","Agent","Games","Won"');
    expect(first).toMatch(/^1,2,"'=1 \|\| sh comb\.sh",2,2,/);
  });

  it('is never replaced by a result', async () => {
    const { status, home } = await run(['sh comb.sh'], '--csv comb.sh');
    expect([status, readFileSync(join(home, 'comb.sh'), 'utf8')]).toEqual([2, COMB]);
  });

  it('leaves every game as a replay that verifies, won or not', async () => {
    const flags = '--games 1 --seed 7 --replays games --json';
    const { home, json } = await run(['sh comb.sh', 'true'], flags);
    const names = readdirSync(join(home, 'games')).sort();
    expect(names).toEqual(['1-sh-comb-sh-seed-7.json', '2-true-seed-7.json']);
    for (const [index, score] of [json().games[0]!.score, 0].entries()) {
      const args = ['snake', 'verify', join('games', names[index]!), '--json'];
      const { stdout } = await runInProcess(args, { home });
      expect(JSON.parse(stdout)).toMatchObject({ verified: true, score });
    }
  });
});
