import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { createAnsiRenderer, createScreen, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { errorLine } from '../failure.js';
import { describeProblem } from '../host.js';
import type { Input } from './input.js';
import { drawLines, drawNotice, wrap } from './layout.js';
import { problems, translatorFor } from './player.js';
import { openTty } from './tty.js';
import type { View } from './view.js';

const FRAME_MS = 16;

/** The terminal for as long as the program has it: one view at a time, its input and its frames. */
interface Session {
  readonly hasColour: boolean;
  readonly show: (view: View) => void;
  readonly redraw: () => void;
  readonly close: () => void;
}

/** Takes over the terminal. */
export function openSession(): Session {
  const { stdout } = process;
  const t = translatorFor(arcadeMessages);
  const renderer = createAnsiRenderer(process.env.NO_COLOR ? 1 : stdout.getColorDepth());
  let view: View | null = null;
  let notice: string | null = null;
  let isOpen = true;
  let pendingDraw: NodeJS.Immediate | undefined;
  let nextFrame: NodeJS.Timeout | undefined;
  let lastFrameAt: number | undefined;

  const fits = ({ minSize }: View): boolean =>
    minSize().width <= stdout.columns && minSize().height <= stdout.rows;

  function askForRoom(screen: Screen, { minSize }: View): void {
    const size = t('terminal.size', {
      needed: `${minSize().width}×${minSize().height}`,
      actual: `${screen.width}×${screen.height}`,
    });
    drawLines(
      screen,
      { ...screen, x: 0, y: 0 },
      [t('terminal.small'), size].flatMap((text) => wrap(text, screen.width)),
    );
  }

  function draw(): void {
    pendingDraw = undefined;
    if (!view || !isOpen) return;
    const screen = createScreen({ width: stdout.columns, height: stdout.rows });
    if (fits(view)) {
      view.draw(screen, { x: 0, y: 0, width: screen.width, height: screen.height });
    } else {
      view.pause?.();
      askForRoom(screen, view);
    }
    if (notice !== null) drawNotice(screen, notice);
    stdout.write(renderer.render(screen));

    if (!view.isRunning?.()) lastFrameAt = undefined;
    else {
      lastFrameAt ??= performance.now();
      nextFrame ??= setTimeout(frame, FRAME_MS);
    }
  }

  function frame(): void {
    nextFrame = undefined;
    if (lastFrameAt === undefined) return;
    const elapsed = performance.now() - lastFrameAt;
    lastFrameAt += elapsed;
    view?.advance?.(elapsed);
    redraw();
  }

  function redraw(): void {
    pendingDraw ??= setImmediate(draw);
  }

  function onInput(input: Input): void {
    if (!view || !isOpen || !fits(view)) return;
    if ('key' in input) {
      notice = null;
      view.press(input.key);
    } else {
      view.point?.(input);
    }
    redraw();
  }

  const tty = openTty({
    onInput,
    onDisturbed(cause) {
      if (cause === 'resume') view?.pause?.();
      renderer.invalidate();
      redraw();
    },
  });

  function show(next: View): void {
    view?.dispose?.();
    view = next;
    tty.trackMouse(next.point !== undefined);
    redraw();
  }

  /** Shows the latest storage problem until the next key. */
  function report(): void {
    const problem = problems.getState();
    notice = problem && describeProblem(problem, t);
    redraw();
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    clearTimeout(nextFrame);
    view?.dispose?.();
    tty.close();
    // The key that caused this notice also ended the program, so it has not been read.
    if (notice !== null) process.stderr.write(errorLine(notice));
  }

  report();
  problems.subscribe(report);

  return {
    hasColour: !process.env.NO_COLOR && stdout.getColorDepth() > 1,
    show,
    redraw,
    close,
  };
}
