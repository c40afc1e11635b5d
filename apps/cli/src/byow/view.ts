import { sceneCellAt, sceneOf, type State } from '@sprout-arcade/byow-core';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { findIntent, type KeyHint } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  createByowController,
  createLooks,
  HELP_TOPICS,
  IN_GAME_KEYS,
  keysFor,
  LOOK_KEYS,
  newsOf,
  promptOf,
} from '@sprout-arcade/play/byow';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { azertyDigit } from '../terminal/azerty.js';
import { createClickGuard } from '../terminal/click-guard.js';
import { hintsOf } from '../terminal/hints.js';
import type { Pointer } from '../terminal/input.js';
import { contains, drawLines } from '../terminal/layout.js';
import { terminalLanguages } from '../terminal/locale.js';
import { STYLES } from '../terminal/palette.js';
import { translatorFor } from '../terminal/player.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { drawCard, type ClickTarget } from './card.js';
import { cardOf } from './card-rows.js';
import { drawMap, type Picker } from './map.js';
import { drawStats, drawSidebar } from './sidebar.js';

/** In columns: as wide as the minimap of a standard floor. In 80 the map then shows all in sight. */
const SIDEBAR_WIDTH = 40;

/** A terminal has no focus for Tab to move, so Tab is the look key here. */
const LOOK = { ...BYOW_KEYS.look, keys: ['Tab'] };

/** Build Your Own World: the map beside a steady HUD, and cards for its menus and encounters. */
export function createByowView({ host, quit }: ViewContext): GameView {
  const t = translatorFor(byowMessages);
  const controller = createByowController(host);
  const looks = createLooks(host);
  const context = { controller, looks, t };
  const isStray = createClickGuard();
  let mouse: Point | null = null;
  /** The choice that the arrows or the mouse have highlighted, and on which card. */
  let highlighted: { readonly card: string; readonly key: string } | null = null;
  /** Where the last draw put the card's choices and the map, for mouse input. */
  let drawn: { card: string | null; targets: ClickTarget[]; pick: Picker | null } = {
    card: null,
    targets: [],
    pick: null,
  };

  controller.subscribe(() => {
    if (controller.getState().session.screen === 'closed') quit();
  });

  function drawFloor(screen: Screen, area: Area, shown: State): Picker {
    const state = controller.getState();
    const { cursor } = state;
    const scene = sceneOf(shown);
    const map = { ...area, width: area.width - SIDEBAR_WIDTH - 1 };
    const pick = drawMap(screen, map, { scene, look: looks.getState().look, cursor });
    const place = cursor ?? (mouse && pick(mouse));
    const pointed = place ? sceneCellAt(scene, place) : undefined;
    const sidebar = { ...area, x: area.x + map.width + 1, width: SIDEBAR_WIDTH };
    drawSidebar(screen, sidebar, { state, shown, scene, looks: looks.getState(), pointed }, t);
    return pick;
  }

  function draw(screen: Screen, area: Area): void {
    const state = controller.getState();
    const card = cardOf(context);
    const body = { ...area, height: area.height - 1 };
    if (highlighted?.card !== card?.name) highlighted = null;
    drawn = {
      card: card?.name ?? null,
      pick: !card && state.shown ? drawFloor(screen, body, state.shown) : null,
      targets: card ? drawCard(screen, body, card.rows, highlighted?.key ?? null) : [],
    };
    if (card && state.shown) drawStats(screen, area, state.shown, t);
    // A card hides the log, so its latest news takes the place of the prompt.
    const news = card && newsOf(state, t).at(-1);
    const line = promptOf(state, t).text || (news ?? '');
    drawLines(screen, { ...area, y: area.y + body.height, height: 1 }, [[[line, STYLES.strong]]]);
  }

  /** Arrows highlight a card's choices in turn, and Enter takes the one that is highlighted. */
  function pressOnCard(card: string, key: string): boolean {
    const keys = [...new Set(drawn.targets.map((target) => target.key))];
    const step = ['ArrowDown', 'ArrowRight'].includes(key) ? 1 : -1;
    if (key.startsWith('Arrow')) {
      const from = highlighted ? keys.indexOf(highlighted.key) : -Math.max(step, 0);
      highlighted = { card, key: keys.at((from + step) % keys.length) ?? '' };
      return true;
    }
    const target = key === 'Enter' && drawn.targets.find((each) => each.key === highlighted?.key);
    if (target) target.choose();
    return Boolean(target);
  }

  function press(key: string): boolean {
    const { session } = controller.getState();
    const card = cardOf(context)?.name;
    const isAfterColon = session.screen === 'game' && session.afterColon;
    if (!isAfterColon && card === drawn.card && pressOnCard(card, key)) return true;
    // The seed's field answers every key, so the frame would never try one as a digit.
    const digit = session.screen === 'seed' && azertyDigit(key, terminalLanguages(process.env));
    if (digit) return controller.press(digit);
    return controller.press(findIntent([LOOK], key)?.[0] ?? key) || looks.press(key);
  }

  function point(pointer: Pointer): void {
    const target = drawn.targets.find((each) => contains(each, pointer));
    const place = drawn.pick?.(pointer);
    mouse = pointer;
    highlighted = target && drawn.card ? { card: drawn.card, key: target.key } : null;
    if (!pointer.clicked || isStray(pointer, cardOf(context)?.name ?? null)) return;
    if (place) controller.walkTo(place);
    target?.choose();
  }

  function hints(): KeyHint[] {
    const { menu, north, wait, lamp, drink } = BYOW_KEYS;
    const state = controller.getState();
    // The bar already says that Escape opens the menu, which leaves room for more in any language.
    const keys = keysFor(state).filter((key) => key !== menu);
    const isWalking = keys.includes(north) && !state.cursor;
    return hintsOf(isWalking ? [...keys, wait, lamp, drink, LOOK] : keys, t);
  }

  return {
    minSize: () => ({ width: 70, height: 18 }),
    draw,
    press,
    point,
    hints,
    isRunning: () => controller.getState().playback !== null,
    advance: controller.advance,
    dispose: controller.dispose,
    // Help opens without the game seeing its key, which would leave a colon waiting.
    pause: () => controller.type([]),
    escapeLabel: () =>
      keysFor(controller.getState()).includes(BYOW_KEYS.menu) ? t('game.menu') : undefined,
    help: () => ({
      paragraphs: HELP_TOPICS.map((topic) => t(topic)),
      hints: hintsOf([...IN_GAME_KEYS, LOOK, LOOK_KEYS.theme, LOOK_KEYS.minimap], t),
    }),
  };
}
