import type { Run } from '@sprout-arcade/byow-core/expedition';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { expeditionMessages } from '@sprout-arcade/locales/expedition';
import { findIntent } from '@sprout-arcade/play';
import { createLooks } from '@sprout-arcade/play/byow';
import { createModes, joinWords, screenOf } from '@sprout-arcade/play/byow/expedition';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { azertyDigit } from '../terminal/azerty.js';
import { createClickGuard } from '../terminal/click-guard.js';
import type { Pointer } from '../terminal/input.js';
import { contains } from '../terminal/layout.js';
import { terminalLanguages } from '../terminal/locale.js';
import { translatorFor } from '../terminal/player.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { classicBoard, expeditionBoard, LOOK, type Board } from './boards.js';
import { drawCard, fitCard, type ClickTarget } from './card.js';
import { cardOf } from './card-rows.js';
import type { Picker } from './map.js';
import { createRunSaver } from './share.js';

/** Where the last draw put things, for the mouse and the arrows. */
interface Drawn {
  readonly card: string | null;
  readonly targets: readonly ClickTarget[];
  readonly pick: Picker | null;
  /** How many rows of the card's list did not fit. */
  readonly hiddenRows: number;
}

const NOTHING_DRAWN: Drawn = { card: null, targets: [], pick: null, hiddenRows: 0 };

/** Build Your Own World: the map beside a steady HUD, and cards for its menus and encounters. */
export function createByowView({ host, quit, options }: ViewContext): GameView {
  const t = translatorFor(byowMessages);
  const words = joinWords(translatorFor(expeditionMessages), t);
  const modes = createModes(host);
  const { classic, expedition } = modes;
  const looks = createLooks(host);
  const context = { modes, looks, t, words, saver: createRunSaver(expedition, words) };
  const boards = { classic: classicBoard(context), expedition: expeditionBoard(context) };
  const board = (): Board => (modes.active() === classic ? boards.classic : boards.expedition);
  const isStray = createClickGuard();
  let mouse: Point | null = null;
  /** The choice that the arrows or the mouse have highlighted, and on which card. */
  let highlighted: { readonly card: string; readonly key: string } | null = null;
  /** How far the card's list has scrolled. */
  let scroll = 0;
  let drawn = NOTHING_DRAWN;

  classic.subscribe(() => classic.getState().session.screen === 'closed' && quit());
  expedition.subscribe(() => expedition.getState().isClosed && quit());
  if (options.replay) expedition.watch({ value: options.replay as Run });

  function draw(screen: Screen, area: Area): void {
    const card = cardOf(context);
    if (highlighted?.card !== card?.name) highlighted = null;
    if (drawn.card !== card?.name) scroll = 0;
    if (!card) {
      drawn = { ...NOTHING_DRAWN, ...board().draw(screen, area, mouse) };
      return;
    }
    const body = { ...area, height: area.height - 1 };
    const { rows, hiddenRows } = fitCard(card, body.height, scroll, words('list.more'));
    const targets = drawCard(screen, body, rows, highlighted?.key ?? null);
    drawn = { card: card.name, targets, pick: null, hiddenRows };
    board().drawAroundCard(screen, area);
  }

  /** Arrows highlight a card's choices in turn, or scroll its list. Enter takes the one that is highlighted. */
  function pressOnCard(card: string, key: string): boolean {
    const keys = [...new Set(drawn.targets.map((target) => target.key))];
    const step = ['ArrowDown', 'ArrowRight'].includes(key) ? 1 : -1;
    if (drawn.hiddenRows > 0 && (key === 'ArrowDown' || key === 'ArrowUp')) {
      scroll = Math.max(0, Math.min(scroll + step, drawn.hiddenRows));
      return true;
    }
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
    const card = cardOf(context)?.name;
    const isFree = !board().isAfterColon();
    if (isFree && card === drawn.card && pressOnCard(card, key)) return true;
    if (isFree && context.saver.press(key)) return true;
    // The seed's field answers every key, so the frame would never try one as a digit.
    const digit = card === 'seed' && azertyDigit(key, terminalLanguages(process.env));
    if (digit) return modes.press(digit);
    // A mouse that was left on the map would go on hiding the minimap.
    if (modes.active() === expedition) mouse = null;
    return modes.press(findIntent([LOOK], key)?.[0] ?? key) || looks.press(key);
  }

  function point(pointer: Pointer): void {
    const target = drawn.targets.find((each) => contains(each, pointer));
    const place = drawn.pick?.(pointer);
    mouse = pointer;
    highlighted = target && drawn.card ? { card: drawn.card, key: target.key } : null;
    if (place) expedition.hover(place);
    const screen = cardOf(context)?.name ?? screenOf(expedition.getState());
    if (!pointer.clicked || isStray(pointer, screen)) return;
    if (place) modes.active().walkTo(place);
    target?.choose();
  }

  return {
    minSize: () => ({ width: 70, height: 18 }),
    draw,
    press,
    point,
    hints: () => board().hints(),
    isRunning: () => modes.active().getState().playback !== null,
    advance: (elapsedMs) => modes.active().advance(elapsedMs),
    dispose: classic.dispose,
    // Help opens without the game seeing its key, which would leave a colon waiting.
    pause: () => modes.active().type([]),
    escapeLabel: () => board().escapeLabel(),
    help: () => board().help(),
  };
}
