import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ARCADE, scratchFolder } from '../testing/run.js';
import { KEY, openArcade, openTerminal } from '../testing/terminal.js';

describe('the menu', () => {
  it('opens a game by arrow or number, and Escape comes back', async () => {
    const arcade = openArcade([]);
    await arcade.see('Sprout Arcade');
    arcade.type(KEY.down + KEY.enter);
    await arcade.see('Red apples');
    arcade.type(KEY.escape);
    await arcade.see('▸  2');
    arcade.type('4?');
    await arcade.see('How to play');
    arcade.type(' ');
    await arcade.until(() => !arcade.text().includes('How to play'));
    expect(arcade.lines()[0]).toContain('One Match');
  });
});

describe('a resize', () => {
  it('centres the board again, or asks for room and pauses', async () => {
    const game = openArcade(['snake']);
    await game.see('Red apples');
    const column = () =>
      game
        .lines()
        .find((line) => line.includes('Red apples'))
        ?.indexOf('Red apples');
    const before = column()!;
    game.resize(120, 40);
    await game.until(() => column() === before + 20);

    game.type('c');
    await game.see('Pause');
    game.resize(40, 10);
    await game.see(/More room, please\s+Needs \d+×\d+, has 40×10/);
    game.resize(80, 24);
    await game.see('Paused');
    expect(column()).toBe(before);
  });
});

describe.skipIf(process.platform === 'win32')('on a POSIX system', () => {
  it.each([
    ['true colour', {}, [true, false, false]],
    ['256 colours', { COLORTERM: '' }, [false, true, false]],
    ['16 colours', { COLORTERM: '', TERM: 'xterm' }, [false, false, true]],
    ['NO_COLOR', { NO_COLOR: '1' }, [false, false, false]],
  ])('colour suits a terminal with %s', async (_, env, expected) => {
    const menu = openArcade([], { env });
    await menu.see('Quit');
    const kinds = [/;38;2;/, /;38;5;/, /\[0(;[1247])*;[39][0-7][;m]/];
    expect(kinds.map((kind) => kind.test(menu.output()))).toEqual(expected);
  });

  /** A game that uses the mouse, started from a shell with job control. */
  async function startFromShell() {
    const home = scratchFolder();
    writeFileSync(
      join(home, 'probe.cjs'),
      `require('node:fs').writeFileSync('pid', String(process.pid));
       process.on('SIGUSR2', () => { throw new Error('a bug'); });`,
    );
    const shell = openTerminal('sh', ['-i'], { home, env: { PS1: 'ready> ' } });
    await shell.see('ready>');
    shell.type(`before=$(stty -g); "${process.execPath}" -r ./probe.cjs "${ARCADE}" byow\n`);
    await shell.see('Build Your Own World');
    expect(shell.emulator.modes.mouseTrackingMode).toBe('any');

    /** Checks that the shell has its terminal back as it was, and gives the game's exit status. */
    async function expectRestored() {
      await shell.until(
        () =>
          shell.emulator.buffer.active.type === 'normal' &&
          shell.text().trimEnd().endsWith('ready>'),
      );
      shell.type('s=$?; [ "$before" = "$(stty -g)" ] && echo "status $s"\n');
      const [, status] = await shell.until(() =>
        /status (\d+)\s+ready>$/.exec(shell.text().trimEnd()),
      );
      expect(shell.emulator.modes).toMatchObject({
        mouseTrackingMode: 'none',
        wraparoundMode: true,
      });
      expect(shell.output().lastIndexOf('\x1b[?25h')).toBeGreaterThan(
        shell.output().lastIndexOf('\x1b[?25l'),
      );
      return Number(status);
    }
    const signal = (name: string) =>
      process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), name);
    return { shell, signal, expectRestored };
  }

  it.each([
    ['quitting', 'q', 0],
    ['Ctrl-C', KEY.ctrlC, 130],
  ])('the terminal is restored after %s', async (_, keys, status) => {
    const { shell, expectRestored } = await startFromShell();
    shell.type(keys);
    expect(await expectRestored()).toBe(status);
  });

  it('the terminal is restored after SIGTERM', async () => {
    const { signal, expectRestored } = await startFromShell();
    signal('SIGTERM');
    expect(await expectRestored()).toBe(143);
  });

  it('the terminal is restored after a crash, which leaves one line and no stack', async () => {
    const { shell, signal, expectRestored } = await startFromShell();
    signal('SIGUSR2');
    expect(await expectRestored()).toBe(70);
    expect(shell.text()).toMatch(/^arcade: unexpected error: a bug\nready>/m);
  });

  it('the terminal is restored while suspended, and the game comes back whole', async () => {
    const { shell, expectRestored } = await startFromShell();
    shell.type('n12');
    await shell.see('12_');
    shell.type(KEY.ctrlZ);
    await expectRestored();
    shell.type('fg\n');
    await shell.see('12_');
    shell.type('3');
    await shell.see('123_');
    expect(shell.emulator.modes.mouseTrackingMode).toBe('any');
  });
});
