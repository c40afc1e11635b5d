import { writeSync } from 'node:fs';
import { decodeInput, splitUnfinished, type Input } from './input.js';

// The first switches to the alternate screen, hides the cursor and stops wrapping. The second undoes that.
const TAKE_OVER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const HAND_BACK = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1003h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1003l\x1b[?1006l';

/** How long to wait for the rest of a sequence before taking it for the Escape key. */
const ESCAPE_DELAY_MS = 40;

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

interface TtyListeners {
  readonly onInput: (input: Input) => void;
  /** The terminal was resized or handed back, so what it shows is unknown. */
  readonly onDisturbed: (cause: 'resize' | 'resume') => void;
}

interface Tty {
  /** Reporting the mouse stops the terminal from selecting text, so it is on only where used. */
  readonly trackMouse: (isOn: boolean) => void;
  readonly close: () => void;
}

/** Takes over the terminal, and hands it back as it was however the process ends or stops. */
export function openTty({ onInput, onDisturbed }: TtyListeners): Tty {
  const { stdin, stdout } = process;
  let isTracking = false;
  let unfinished = '';
  let escapeTimer: NodeJS.Timeout | undefined;

  function takeOver(): void {
    // Node skips a change to the mode that it last set, but a shell may have changed it since.
    stdin.setRawMode(false).setRawMode(true);
    stdout.write(TAKE_OVER + (isTracking ? MOUSE_ON : ''));
  }

  function handBack(): void {
    try {
      writeSync(stdout.fd, MOUSE_OFF + HAND_BACK);
      stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to restore.
    }
  }

  function resume(): void {
    takeOver();
    onDisturbed('resume');
  }

  /** Stops this process, or with 0 its whole job, as the terminal would outside raw mode. */
  function suspend(pid: number): void {
    handBack();
    process.off('SIGTSTP', onStopSignal);
    process.kill(pid, 'SIGTSTP');
    // This line runs on `fg`, or at once where no shell could ever continue the job.
    process.on('SIGTSTP', onStopSignal);
    resume();
  }

  function onStopSignal(): void {
    suspend(process.pid);
  }

  function end(signal: NodeJS.Signals): void {
    close();
    process.kill(process.pid, signal);
  }

  function deliver(text: string): void {
    for (const input of decodeInput(text)) {
      const key = 'key' in input ? input.key : null;
      if (key === 'Ctrl+C') end('SIGINT');
      else if (key === 'Ctrl+Z' && process.platform !== 'win32') suspend(0);
      else if (key === 'Ctrl+L') onDisturbed('resize');
      else onInput(input);
    }
  }

  function onData(chunk: string): void {
    clearTimeout(escapeTimer);
    const [whole, rest] = splitUnfinished(unfinished + chunk);
    unfinished = rest;
    if (rest !== '') {
      escapeTimer = setTimeout(() => {
        unfinished = '';
        if (rest.length === 1) deliver(rest);
      }, ESCAPE_DELAY_MS);
    }
    deliver(whole);
  }

  function onResize(): void {
    onDisturbed('resize');
  }

  function listen(method: 'on' | 'off'): void {
    stdin[method]('data', onData);
    stdout[method]('resize', onResize);
    process[method]('exit', handBack);
    process[method]('SIGTSTP', onStopSignal);
    process[method]('SIGCONT', resume);
    for (const signal of ENDING_SIGNALS) process[method](signal, end);
  }

  function close(): void {
    clearTimeout(escapeTimer);
    handBack();
    listen('off');
    stdin.pause();
  }

  function trackMouse(isOn: boolean): void {
    if (isOn !== isTracking) stdout.write(isOn ? MOUSE_ON : MOUSE_OFF);
    isTracking = isOn;
  }

  stdin.setEncoding('utf8');
  listen('on');
  takeOver();
  return { trackMouse, close };
}
