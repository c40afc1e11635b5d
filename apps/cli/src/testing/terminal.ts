import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import { spawn } from 'node-pty';
import { onTestFinished, vi } from 'vitest';
import { ARCADE, scratchFolder } from './run.js';

/** What a terminal sends for keys that have no character. */
export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

interface TerminalOptions {
  home?: string;
  env?: Record<string, string>;
  cols?: number;
  rows?: number;
}

/** Runs a program on a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal(program: string, args: string[], options: TerminalOptions = {}) {
  const { home = scratchFolder(), cols = 80, rows = 24 } = options;
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  emulator.loadAddon(new unicode11.Unicode11Addon());
  emulator.unicode.activeVersion = '11';

  // Node takes CI, NO_COLOR and others as hints about colour, so none is passed on.
  const system = { PATH: process.env.PATH ?? '', SYSTEMROOT: process.env.SYSTEMROOT ?? '' };
  const env = { ...system, ARCADE_HOME: home, COLORTERM: 'truecolor', ...options.env };
  const pty = spawn(program, args, {
    name: options.env?.TERM ?? 'xterm-256color',
    cols,
    rows,
    cwd: home,
    env,
  });
  let output = '';
  let ending: { exitCode: number; signal?: number } | undefined;
  let shown = 0;
  pty.onData((data) => {
    output += data;
    // As a real terminal does, hold back an update until all of it has come.
    const begun = output.lastIndexOf('\x1b[?2026h');
    const whole = output.includes('\x1b[?2026l', begun) || begun < 0 ? output.length : begun;
    emulator.write(output.slice(shown, whole));
    shown = Math.max(shown, whole);
  });
  pty.onExit((exit) => emulator.write('', () => (ending = exit)));
  onTestFinished(() => (ending ? undefined : pty.kill()));

  const lines = () =>
    Array.from({ length: emulator.rows }, (_, y) =>
      emulator.buffer.active.getLine(emulator.buffer.active.baseY + y)!.translateToString(true),
    );
  const text = () => lines().join('\n');

  /** Waits until `check` gives something truthy, and returns that. A failure shows the screen. */
  const until = <T>(check: () => T) =>
    vi.waitFor(
      () => {
        const value = check();
        if (!value) throw new Error(`Still waiting for ${String(check)} on:\n${text()}`);
        return value;
      },
      { timeout: 60_000, interval: 5 },
    );

  return {
    home,
    pid: pty.pid,
    emulator,
    lines,
    text,
    until,
    output: () => output,
    type: (keys: string) => pty.write(keys),
    see: (wanted: string | RegExp) =>
      until(() => (typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text()))),
    exit: () => until(() => ending),
    /** Moves the mouse to a column and row, counted from 0. */
    hover: (x: number, y: number) => pty.write(`\x1b[<35;${x + 1};${y + 1}M`),
    click: (x: number, y: number) =>
      pty.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`),
    resize(width: number, height: number) {
      emulator.resize(width, height);
      pty.resize(width, height);
    },
  };
}

/** Runs the built command in an 80×24 terminal. */
export function openArcade(args: string[], options?: TerminalOptions) {
  return openTerminal(process.execPath, [ARCADE, ...args], options);
}
