// What a stranger gets from a tarball or a git URL. It needs a build, the registry and a POSIX
// system, so it runs as `pnpm installs` and not with the packages' tests.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  codeEntries,
  LIBRARIES,
  PACKAGES,
  readManifest,
  ROOT,
  type Manifest,
} from './libraries.js';

const INSTALL_TIMEOUT_MS = 900_000;
const scratch = mkdtempSync(join(tmpdir(), 'arcade-installs-'));

// A stranger's shell knows nothing of the package manager that started these tests.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_PATH$)/i.test(name)),
  ),
  ARCADE_HOME: join(scratch, 'data'),
  DATABASE_URL: '',
};

const cli = readManifest('apps/cli');

async function run(cwd: string, program: string, ...args: string[]) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (cause) {
    // tsc and publint explain themselves on standard output.
    throw new Error(`${String(cause)}\n${(cause as { stdout?: string }).stdout ?? ''}`, { cause });
  }
}

/** A README's first example, and the lines that its comments say it prints. */
function exampleOf({ folder }: Manifest) {
  const example = /```\w+\n(.*?)```/s.exec(readFileSync(join(folder, 'README.md'), 'utf8'))![1]!;
  const promised = [...example.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line);
  return { example, promised };
}

const tarballOf = (name: string) => join(scratch, `${name.replace(/\W/g, '_')}.tgz`);

/** A package's tarball, and those of the packages of ours that it needs. */
function tarballsFor({ name, dependencies = {} }: Manifest): string[] {
  return [
    tarballOf(name),
    ...LIBRARIES.filter((other) => other.name in dependencies).flatMap(tarballsFor),
  ];
}

async function installInEmptyProject(manifest: Manifest) {
  const project = mkdtempSync(join(scratch, 'project-'));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(project, 'npm', 'install', ...new Set(tarballsFor(manifest)));
  return project;
}

/** The server needs what no other command does: SQLite's native code, and the web app's files. */
async function expectServerToWork(arcade: string) {
  const server = spawn(arcade, ['serve', '--port', '0', '--json', '--log-level', 'warn'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const line = String(await Promise.race([once(server.stdout, 'data'), exited]));
    const { url } = JSON.parse(line) as { url: string };
    const post = async (path: string, body = {}) =>
      (await fetch(url + path, { method: 'POST', body: JSON.stringify(body) })).json();
    const game = (await post('/connect')) as object;
    expect(await post('/guess', { ...game, guess: 'AAHED' })).toHaveProperty('reply_status', 0);

    const page = await (await fetch(`${url}/snake`)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)![1]!, url));
    expect(script.headers.get('content-type')).toContain('javascript');
  } finally {
    server.kill();
  }
  expect(await exited).toEqual([0, null]);
}

async function expectCommandToWork(arcade: string) {
  const json = async (...args: string[]): Promise<unknown> =>
    JSON.parse(await run(scratch, arcade, ...args, '--json'));
  expect(await run(scratch, arcade, '--version')).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(await run(scratch, arcade, 'byow', 'run', 'N1S')).toContain('@');
  expect(await json('snake', 'simulate', '--games', '1', '--size', '4x4')).toMatchObject({
    games: [{ won: true }],
  });
  expect(await json('dobble', 'deck', '8')).toHaveProperty('cards.length', 57);
  writeFileSync(join(scratch, 'world.txt'), await run(scratch, arcade, 'byow', 'run', 'N1S'));
  expect(await json('byow', 'check', 'world.txt')).toMatchObject({ valid: true });
  const generator = `'${arcade}' dobble deck`;
  expect(await json('grade', 'dobble', '--run', generator)).toMatchObject({ score: 27 });
  // Words in both Chinese scripts need the copied fonts, and a PNG needs sharp's binary.
  writeFileSync(join(scratch, 'words.txt'), 'Łódź\n熊猫\n鱷魚\n');
  const printing = ['--words', 'words.txt', '--set', 'starter', '-o', 'deck.pdf', '-o', 'card.png'];
  expect(await json('dobble', 'print', ...printing)).toMatchObject({
    written: [{ pages: 3 }, { format: 'png' }],
    problems: [],
  });
  await expectServerToWork(arcade);
}

beforeAll(async () => {
  for (const { folder, name } of [cli, ...LIBRARIES])
    await run(folder, 'pnpm', 'pack', '--out', tarballOf(name));
}, INSTALL_TIMEOUT_MS);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it.each([cli, ...LIBRARIES])('publint finds nothing in $name', async ({ name }) => {
  expect(await run(ROOT, 'publint', '--strict', tarballOf(name))).toContain('All good');
});

it.each(PACKAGES.filter((manifest) => manifest.private))(
  '$name, which is private, runs its README’s example in its own folder',
  async (manifest) => {
    const { example, promised } = exampleOf(manifest);
    const printed = await run(manifest.folder, 'node', '--input-type=module', '--eval', example);
    expect(printed.trimEnd().split('\n')).toEqual(promised);
  },
);

describe('in an empty project', { timeout: INSTALL_TIMEOUT_MS }, () => {
  it.each(LIBRARIES)(
    '$name runs its README’s example, and every entry has types',
    async (library) => {
      const project = await installInEmptyProject(library);

      const { example, promised } = exampleOf(library);
      writeFileSync(join(project, 'example.js'), example);
      expect((await run(project, 'node', 'example.js')).trimEnd().split('\n')).toEqual(promised);

      const imports = codeEntries(library.exports!).map(
        ([entry], index) => `export * as entry${index} from '${library.name}${entry.slice(1)}';`,
      );
      writeFileSync(join(project, 'entries.ts'), imports.join('\n'));
      await run(project, 'tsc', '--strict', '--module', 'nodenext', 'entries.ts');
      await run(project, 'node', 'entries.js');
    },
  );

  it('the command runs from its tarball, which has the licences of what is bundled', async () => {
    const modules = join(await installInEmptyProject(cli), 'node_modules');
    await expectCommandToWork(join(modules, '.bin/arcade'));

    // A bare `arcade` needs a terminal, so the pattern passes over it.
    const lines = exampleOf(cli).example.match(/(?<=^arcade )[^#\s][^#\n]*/gm)!;
    for (const line of lines)
      expect(await run(scratch, join(modules, '.bin/arcade'), ...line.trim().split(' '))).not.toBe(
        '',
      );

    const shipped = (file: string) => readFileSync(join(modules, cli.name, 'dist', file), 'utf8');
    expect(shipped('licences/libraries.txt')).toContain('# fastify ');
    expect(shipped('web/licences.txt')).toContain('# react ');
    expect(shipped('web/credits.txt')).toContain('LICENSE-fluent-emoji');
  });

  it('the command runs from a git URL', async () => {
    const prefix = join(scratch, 'global');
    mkdirSync(prefix);
    await run(
      scratch,
      'npm',
      'install',
      '--global',
      '--install-links',
      '--prefix',
      prefix,
      `git+${pathToFileURL(ROOT).href}`,
    );
    await expectCommandToWork(join(prefix, 'bin/arcade'));
  });
});
