import { isWon, type Game } from '@sprout-arcade/byow-core';
import { createTranslator, findIntent, type KeyTable } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  byowMessages,
  createByowController,
  keysFor,
  newsOf,
  pointOf,
  progressOf,
  seedProblem,
} from '@sprout-arcade/play/byow';
import type { Point } from '@sprout-arcade/tile-renderer';
import { textWidth, type Screen } from '@sprout-arcade/tile-renderer/ansi';
import { hintsOf } from '../terminal/hints.js';
import { drawLine, drawPanel, figuresLine, hintLine, wrap, type Line } from '../terminal/layout.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { drawMap, type Gaze } from './map.js';

const HUD_ROWS = 2;
const PANEL_WIDTH = 44;
const SEED_WIDTH = 21;

/** Looking changes nothing in the game, so its key is one that a key string cannot hold. */
const LOOK = { keys: ['Tab'], intent: null, label: 'hud.look' } as const;
const CURSOR_KEYS: KeyTable<Point, 'game.move'> = [
  { ...BYOW_KEYS.north, intent: { x: 0, y: -1 } },
  { ...BYOW_KEYS.west, intent: { x: -1, y: 0 } },
  { ...BYOW_KEYS.south, intent: { x: 0, y: 1 } },
  { ...BYOW_KEYS.east, intent: { x: 1, y: 0 } },
];

/** Build Your Own World: its menu, then the map under a steady HUD. */
export function createByowView({ host, quit }: ViewContext): GameView {
  const t = createTranslator(byowMessages);
  const controller = createByowController(host);
  let gaze: Gaze = null;

  function drawWorld(screen: Screen, area: Area, game: Game): void {
    const map = { ...area, y: area.y + HUD_ROWS, height: area.height - HUD_ROWS };
    const tile = drawMap(screen, map, game, gaze);
    const progress = progressOf(game);
    const figures = figuresLine([
      [t('hud.seeds'), t('hud.progress', progress)],
      [t('hud.steps'), progress.steps],
      [t('hud.world'), progress.seed],
    ]);
    const seen = ` ${tile ? t(`tile.${tile.kind}`) : t('hud.point')} `;
    drawLine(screen, 1, area.y, figures);
    screen.write(1, area.y + 1, newsOf(controller.getState(), t));
    screen.write(
      area.width - textWidth(seen),
      area.y + 1,
      seen,
      tile ? badge(ACCENTS.byow) : STYLES.quiet,
    );
    if (isWon(game))
      drawPanel(screen, map, t('won.title'), wrap(t('won.body', progress), PANEL_WIDTH));
  }

  function draw(screen: Screen, area: Area): void {
    const state = controller.getState();
    const { session, saved } = state;
    if (session.screen === 'game') {
      drawWorld(screen, area, session.game);
    } else if (session.screen === 'seed') {
      const field = ` ${`${session.digits}_`.slice(-SEED_WIDTH).padEnd(SEED_WIDTH)} `;
      const [first = '', second = ''] = wrap(
        seedProblem(state, t) || t('seed.prompt'),
        PANEL_WIDTH,
      );
      drawPanel(screen, area, t('seed.title'), [
        [[field, badge(ACCENTS.byow)]],
        ' '.repeat(PANEL_WIDTH),
        first,
        second,
      ]);
    } else {
      const choices: Line[] = hintsOf(keysFor(session), t).map(hintLine);
      const note = saved ? t('menu.saved', progressOf(saved)) : t('menu.unsaved');
      const notes = wrap(note, PANEL_WIDTH).map((line): Line => [[line, STYLES.quiet]]);
      drawPanel(screen, area, t('menu.title'), [
        ...wrap(t('menu.body'), PANEL_WIDTH),
        '',
        ...choices,
        '',
        ...notes,
      ]);
    }
  }

  /** Moves the cursor, or puts it away. Says whether that was all that the key meant. */
  function look(game: Game, key: string): boolean {
    if (!gaze || !('cursor' in gaze)) {
      if (key === 'Tab') gaze = { cursor: pointOf(game, game.avatar) };
      return key === 'Tab';
    }
    const { x, y } = gaze.cursor;
    const step = findIntent(CURSOR_KEYS, key);
    const within = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));
    gaze = step
      ? {
          cursor: {
            x: within(x + step.x, game.world.width),
            y: within(y + step.y, game.world.height),
          },
        }
      : null;
    return step !== undefined || key === 'Tab' || key === 'Escape';
  }

  function press(key: string): boolean {
    const { session } = controller.getState();
    if (session.screen === 'game' && look(session.game, key)) return true;
    const isUsed = controller.press(key);
    if (controller.getState().session.screen === 'closed') quit();
    // Escape must not throw away a game that has not been saved.
    return isUsed || (session.screen === 'game' && !isWon(session.game));
  }

  return {
    minSize: () => ({ width: 64, height: 14 }),
    draw,
    press,
    point: (mouse) => void (gaze = { mouse }),
    hints() {
      const { session } = controller.getState();
      return hintsOf([...keysFor(session), ...(session.screen === 'game' ? [LOOK] : [])], t);
    },
    help: () => ({
      paragraphs: [t('help.goal'), t('help.look'), t('help.save')],
      hints: hintsOf([...Object.values(BYOW_KEYS), LOOK], t),
    }),
  };
}
