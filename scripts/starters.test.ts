// Builds every starter by its README's command, and speaks its protocol to it. That takes Python,
// g++, a JDK and the registry, so it runs as `pnpm installs` and not with the packages' tests.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { ROOT } from './libraries.js';

const ARCADE = join(ROOT, 'apps/cli/dist/index.js');
const scratch = mkdtempSync(join(tmpdir(), 'arcade-starters-'));

// A student's shell knows nothing of the package manager that started these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_PATH$)/i.test(name)),
);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Writes a starter, and reads one of its README's grading commands. */
function write(game: string, language: string, block = 0) {
  const cwd = mkdtempSync(join(scratch, `${game}-`));
  execFileSync(process.execPath, [ARCADE, 'starter', game, '--language', language, cwd]);
  const grade = readFileSync(join(cwd, 'README.md'), 'utf8').match(/^arcade grade .*/gm)![block]!;
  const flag = (name: string) => new RegExp(`--${name} (["'])(.*?)\\1`).exec(grade)?.[2];
  const shell = (command: string, input = '') =>
    execFileSync('sh', ['-c', command], { cwd, env, input, encoding: 'utf8' });
  return { cwd, grade, shell, run: flag('run')!, build: () => shell(flag('build') ?? ':') };
}

function built(game: string, language: string) {
  const starter = write(game, language);
  starter.build();
  return starter;
}

describe.each(['python', 'cpp', 'java', 'typescript'])('in %s', (language) => {
  it('the snake starter reads and answers every kind of line', () => {
    const { shell, run } = built('snake', language);
    const dialogue = [
      ['age 20', '0'],
      ['score 1 9 2 1 1', '9 2 1 1'],
      ['spawn 2 2 1 0 0 0', '0 0'],
      ['move 1 4 3 2 2 14 4 0 0 15 4 3 1', 'playing 2 14 4 0 0 15 4 3 1'],
      ['10 1 0 3 2 7 7 7 6', 'D'],
      ['10 1 1 2 1 7 8', 'R'],
    ] as const;
    const replies = shell(run, `16 15\n${dialogue.map(([line]) => line).join('\n')}\n`);
    expect(replies.trimEnd().split('\n')).toEqual(dialogue.map(([, reply]) => reply));
  });

  it('the byow starter prints its world top row first', () => {
    const { shell, run } = built('byow', language);
    const rows = shell(`${run} N1S`).split('\n');
    expect([rows.length, rows[28]]).toEqual([31, '  @'.padEnd(80)]);
  });

  it('the dobble starter is graded by its README’s command, and has its logic left to do', () => {
    const { cwd, grade, shell, run } = write('dobble', language);
    const command = `${grade.replace('arcade', `"${process.execPath}" "${ARCADE}"`)} --json`;
    const { status, stdout } = spawnSync(command, { shell: true, cwd, env, encoding: 'utf8' });
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { lines: expect.any(Array) as [] }]);
    expect(shell(`${run} 3`)).toBe('S0,S1,S2\n');
  });

  it('the wordle starter answers both routes', async () => {
    const { cwd, run } = built('wordle', language);
    writeFileSync(join(cwd, 'words.txt'), 'those\n');
    const server = spawn('sh', ['-c', `exec ${run}`], {
      cwd,
      env: { ...env, PORT: '0', ARCADE_ANSWERS: 'words.txt', ARCADE_GUESSES: 'words.txt' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void server.kill());
    const line = String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]));
    const url = /http:\S+/.exec(line)![0];
    const post = async (path: string, body: object) =>
      (await fetch(url + path, { method: 'POST', body: JSON.stringify(body) })).json();

    expect(await post('/connect', {})).toEqual({ user_id: 0 });
    expect(await post('/guess', { user_id: 4_000_000_000, guess: 'guess' })).toEqual({
      reply_status: 0,
      guess_results: [2, 2, 2, 2, 2],
    });
  });
});

it('the Java byow starter prints a course project’s own world, without its debugging', () => {
  const { cwd, build, shell, run } = write('byow', 'java', 1);
  const sources = {
    'src/tileengine/TETile.java': 'package tileengine; public record TETile(char character) {}',
    'src/core/AutograderBuddy.java': `package core;
      import tileengine.TETile;
      public class AutograderBuddy {
        public static TETile[][] getWorldFromInput(String input) {
          System.out.println("debugging " + input);
          return new TETile[][] {
            { new TETile('▒'), new TETile('@') }, { new TETile('·'), new TETile(' ') },
            { new TETile('~'), new TETile('❀') } };
        }
        public static boolean isGroundTile(TETile tile) { return "·~❀".indexOf(tile.character()) >= 0; }
        public static boolean isBoundaryTile(TETile tile) { return tile.character() == '▒'; }
      }`,
  };
  for (const [path, source] of Object.entries(sources)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), source);
  }
  build();
  expect(shell(`${run} N1S`)).toMatch(/^@ [a-z]\n#\.~\n$/);
});
