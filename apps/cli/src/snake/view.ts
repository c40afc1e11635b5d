import { Worker } from 'node:worker_threads';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { connectWorker } from '@sprout-arcade/play';
import {
  activeKeys,
  createSnakeController,
  isRunning,
  problemText,
  SNAKE_KEYS,
  wayHelp,
  type MenuName,
} from '@sprout-arcade/play/snake';
import { STANDARD_BOARD, type Board } from '@sprout-arcade/snake-core';
import type { RecordReading } from '@sprout-arcade/snake-core/ways';
import type { Viewport } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { ringBell } from '../terminal/bell.js';
import { hintsOf } from '../terminal/hints.js';
import { centre, drawLine, drawNotice, drawPanel } from '../terminal/layout.js';
import { translatorFor } from '../terminal/player.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { writeUserFile } from '../user-file.js';
import { threadOf } from '../worker-thread.js';
import { borderedSize, drawBoard } from './board.js';
import { createMenuSheet, createShareSheet } from './menus.js';
import { createOptionsSheet, createScoresSheet, type SheetView } from './sheets.js';
import { SIDEBAR, sidebarLines } from './sidebar.js';

const GAP = 3;

/** Sounds that the one bell would pass off as a meal. */
const SILENT = ['count', 'aged', 'portal', 'taken'];

/** The paragraphs of help, in order. */
const HELP = [
  'help.goal',
  'help.apples',
  'help.danger',
  'help.autopilot',
  'help.overlays',
  'help.scores',
] as const;

/** A small board is given as much room as the standard one, so that the panels over it fit. */
function sizeFor(board: Board): Viewport {
  const [bordered, least] = [borderedSize(board), borderedSize(STANDARD_BOARD)];
  return {
    width: Math.max(bordered.width, least.width) + GAP + SIDEBAR.width,
    height: Math.max(bordered.height, SIDEBAR.height),
  };
}

/** Sprouthon: the board inside its border, and the scoreboard to its right. */
export function createSnakeView({ host, options, redraw }: ViewContext): GameView {
  const t = translatorFor(snakeMessages);
  const arcade = translatorFor(arcadeMessages);
  let notice: string | null = null;

  function notify(text: string): void {
    notice = text;
    redraw();
  }

  const controller = createSnakeController(host, {
    startPlanner: () =>
      connectWorker(threadOf(new Worker(new URL('plan-worker.js', import.meta.url)))),
    play(sound) {
      // One bell cannot tell apples apart, and a watcher would hear hundreds.
      const { mode, phase } = controller.getState();
      if (phase === 'over' || (mode === 'manual' && !SILENT.includes(sound))) ringBell();
    },
    save: ({ name, text }) =>
      void writeUserFile(name, text).then(
        () => notify(t('replay.saved', { name })),
        (error: unknown) => notify((error as Error).message),
      ),
  });
  controller.subscribe(redraw);
  if (options.replay) controller.openReplay(options.replay as RecordReading);

  const menu = (name: MenuName): SheetView => createMenuSheet(name, controller, t, host.now);
  const sheets = {
    options: createOptionsSheet(controller, t),
    scores: createScoresSheet(controller, t),
    share: createShareSheet(controller, t),
    ways: menu('ways'),
    gardens: menu('gardens'),
    duel: menu('duel'),
    race: menu('race'),
  };
  const pause = (): void => controller.send({ type: 'pause' });

  function openSheet(): SheetView | null {
    const { sheet } = controller.getState();
    return sheet && sheets[sheet];
  }

  /** Unlike the session's own request, this leaves the keys working, to choose a smaller board. */
  function askForRoom(screen: Screen, area: Area, { width, height }: Viewport): void {
    if (isRunning(controller.getState())) pause();
    const needed = `${width}×${height + screen.height - area.height}`;
    drawPanel(screen, area, arcade('terminal.small'), [
      arcade('terminal.size', { needed, actual: `${screen.width}×${screen.height}` }),
      t('options.room'),
    ]);
  }

  function drawGame(screen: Screen, area: Area): void {
    const state = controller.getState();
    const size = sizeFor(state.round.board);
    if (size.width > area.width || size.height > area.height) {
      askForRoom(screen, area, size);
      return;
    }
    const whole = centre(area, size);
    drawBoard(screen, { ...whole, width: whole.width - GAP - SIDEBAR.width }, state, t);
    sidebarLines(state, t).forEach((line, row) =>
      drawLine(screen, whole.x + whole.width - SIDEBAR.width, whole.y + row, line),
    );
  }

  function draw(screen: Screen, area: Area): void {
    (openSheet()?.draw ?? drawGame)(screen, area);
    const { problem } = controller.getState();
    const text = problem ? problemText(problem, t) : notice;
    if (text) drawNotice(screen, text);
  }

  function press(key: string): boolean {
    notice = null;
    const sheet = openSheet();
    if (!sheet) return controller.press(key);
    if (!sheet.press(key) && /^(Escape|Enter|o|h|m|g|b|j)$/i.test(key)) {
      controller.send({ type: 'show', sheet: null });
    }
    return true;
  }

  return {
    minSize: () => sizeFor(STANDARD_BOARD),
    draw,
    press,
    pause,
    advance: controller.advance,
    dispose: controller.dispose,
    isRunning: () => isRunning(controller.getState()),
    hints() {
      const close = { captions: ['Esc'], label: arcade('bar.close') };
      const sheet = openSheet();
      return sheet ? [...sheet.hints(), close] : hintsOf(activeKeys(controller.getState()), t);
    },
    help: () => ({
      paragraphs: [
        ...HELP.map((key) => t(key)),
        ...wayHelp(t).map((part) => part.join(' · ')),
        t('help.marks'),
      ],
      hints: hintsOf(SNAKE_KEYS, t),
    }),
  };
}
