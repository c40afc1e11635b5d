import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ARCADE, runArcade, scratchFolder } from '../testing/run.js';
import { openArcade, openTerminal } from '../testing/terminal.js';

function dataFolder() {
  const home = scratchFolder();
  const byow = (...args: string[]) => runArcade(['byow', ...args], { home });
  return { home, byow, save: join(home, 'byow-save.txt') };
}

function earlierRuns(home: string) {
  const folder = join(home, 'byow-runs');
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
}

describe('byow run', () => {
  it('keeps the save that it replaces, where the game offers it', async () => {
    const { home, byow } = dataFolder();
    byow('run', 'N42SDD:Q');
    byow('run', 'N7S:Q');
    const game = openArcade(['byow'], { home });
    await game.see('Earlier runs');
    game.type('k');
    await game.see('World 42, floor 1');
  });

  it('prints 30 rows of 80, and the same world across a save', () => {
    const { byow } = dataFolder();
    const { stdout } = byow('run', 'N999SDDDWWWDDD');
    expect(stdout.split('\n').map((row) => row.length)).toEqual([...Array<number>(30).fill(80), 0]);
    byow('run', 'n999sddd:q');
    expect(byow('run', 'LWWWDDD').stdout).toBe(stdout);
  });

  it('plays Expedition by --mode, with a save of its own that keeps even the aim', () => {
    const { byow } = dataFolder();
    const expedition = (keys: string) => byow('run', keys, '--mode', 'expedition', '--json').stdout;
    const classic = byow('run', 'N42SDD:Q').stdout;
    expedition('N42SKX1W:Q');
    const loaded = expedition('LT');
    expect(loaded).toBe(expedition('N42SKX1WT'));
    expect(JSON.parse(loaded)).toMatchObject({
      summary: { setup: { hero: 'knight' }, seedsUsed: { vine: 1 } },
    });
    expect(byow('run', 'L').stdout).toBe(classic);
    expect(byow('run', 'N1S', '--mode', 'rogue').status).toBe(2);
  });

  it('is quiet on L with no save, and names a bad seed', () => {
    const { byow } = dataFolder();
    expect(byow('run', 'L')).toEqual({ status: 0, stdout: '', stderr: '' });
    const { status, stderr } = byow('run', 'N9223372036854775808S');
    expect(status).toBe(2);
    expect(stderr).toMatch(/^arcade: .*seed.*\n$/);
  });
});

describe.each([
  ['damaged', '{"version":1,"ga\xff'],
  ['newer', '{"version":999}'],
])('a %s save', (fault, content) => {
  const bytes = Buffer.from(content, 'latin1');
  const keptAs = `byow-save.${fault}-1.txt`;

  it.each([
    ['L', 2],
    ['N1S:Q', 0],
  ])('is reported and set aside by %s', (keys, status) => {
    const { home, byow, save } = dataFolder();
    writeFileSync(save, bytes);
    const result = byow('run', keys);
    expect(result.status).toBe(status);
    expect(result.stderr).toMatch(new RegExp(`^arcade: .*${fault}.*${keptAs}\\n$`));
    expect(readFileSync(join(home, keptAs))).toEqual(bytes);
  });

  it('is reported and set aside by the game', async () => {
    const { home, save } = dataFolder();
    writeFileSync(save, bytes);
    const game = openArcade(['byow'], { home, cols: 200 });
    await game.see('New game');
    game.type('l');
    await game.see(keptAs);
    expect(readFileSync(join(home, keptAs))).toEqual(bytes);
  });
});

describe.skipIf(process.platform === 'win32')('the earlier save stays whole', () => {
  // A limit on file size cuts a write short just as a full disk does.
  const onFullDisk = (args: string) => [
    '-c',
    `ulimit -f 1; trap '' XFSZ; exec "${process.execPath}" "${ARCADE}" byow ${args}`,
  ];

  function withSave() {
    const folder = dataFolder();
    folder.byow('run', 'N1SDD:Q');
    return {
      ...folder,
      before: readFileSync(folder.save, 'utf8'),
      env: { ...process.env, ARCADE_HOME: folder.home },
    };
  }

  it('when the disk fills under a script', () => {
    const { home, save, before, env } = withSave();
    const { status, stderr } = spawnSync('sh', onFullDisk('run N2S:Q'), { env, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/could not save/)]);
    const files = readdirSync(home, { recursive: true }).filter((name) => name !== 'byow-runs');
    expect([readFileSync(save, 'utf8'), files]).toEqual([before, ['byow-save.txt']]);
  });

  it('when the disk fills under a game, which stays open', async () => {
    const { home, save, before } = withSave();
    const game = openTerminal('sh', onFullDisk(''), { home });
    await game.see('New game');
    game.type('n2s:q');
    await game.see('Could not save');
    expect(game.text()).toContain('@');
    expect(readFileSync(save, 'utf8')).toBe(before);
  });

  it('when the process is killed halfway through writing', () => {
    const { home, save, before, env } = withSave();
    const killer = join(home, 'killer.cjs');
    writeFileSync(
      killer,
      `const fs = require('node:fs');
       const write = fs.writeFileSync;
       fs.writeFileSync = (path, text) => { write(path, text.slice(0, 99)); process.kill(process.pid, 'SIGKILL'); };`,
    );
    const { signal } = spawnSync(process.execPath, ['-r', killer, ARCADE, 'byow', 'run', 'N2S:Q'], {
      env,
    });
    expect([signal, readFileSync(save, 'utf8')]).toEqual(['SIGKILL', before]);
  });
});

describe('a save file', () => {
  it('moves to another data folder, even by way of Notepad, and the save there is kept', () => {
    const [from, to] = [dataFolder(), dataFolder()];
    const world = from.byow('run', 'N9007199254740993SDD:Q').stdout;
    to.byow('run', 'N2S:Q');
    const earlier = readFileSync(to.save, 'utf8');
    writeFileSync(
      join(to.home, 'mine.txt'),
      `\uFEFF${from.byow('export').stdout.replaceAll('\n', '\r\n')}`,
    );

    expect(to.byow('import', 'mine.txt').stdout).toContain('World 2 is kept');
    expect(to.byow('run', 'L').stdout).toBe(world);
    expect(earlierRuns(to.home)).toEqual([earlier]);
  });

  it('is refused when it is something else, and nothing changes', () => {
    const { home, byow } = dataFolder();
    writeFileSync(join(home, 'notes.txt'), 'milk, eggs');
    expect(byow('import', 'notes.txt')).toMatchObject({
      status: 2,
      stderr: 'arcade: notes.txt is not a saved world, or is damaged.\n',
    });
    expect(byow('export').stderr).toContain('no save to export');
  });
});
