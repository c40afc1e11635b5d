import {
  BOONS,
  encounterOf,
  FLOORS,
  HEALING,
  type Encounter,
  type Game,
  type State,
} from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import { shortcutOf } from '../../keys.js';
import { BYOW_KEYS, PAUSE_TOGGLES, togglesOf, type ByowBinding } from '../control/keys.js';
import type { ByowState } from '../control/state.js';
import type { SlotContent } from '../storage/saves.js';
import { newsOf } from './log-lines.js';

/** One choice on a panel. */
export interface PanelItem {
  /** Unique on its panel. */
  readonly key: string;
  /** The keys that choosing it passes to the controller's `type`. */
  readonly intent: readonly string[];
  /** Its key cap. */
  readonly caption: string;
  readonly label: string;
  /** More about it, or ''. */
  readonly detail: string;
  readonly isDisabled: boolean;
  readonly isSuggested: boolean;
}

/** A menu or an encounter, for any front end to lay out. */
export interface Panel {
  readonly kind: 'menu' | 'pause' | 'save' | 'load' | Encounter['kind'] | 'won' | 'died';
  readonly title: string;
  /** The latest lines of the log, for a panel that hides the log itself. */
  readonly news: readonly string[];
  /** Paragraphs. */
  readonly body: readonly string[];
  readonly items: readonly PanelItem[];
  /** At a shrine, which candles are lit. The first items touch them. */
  readonly candles: readonly boolean[];
}

type PanelContent = Omit<Panel, 'title' | 'news' | 'candles'> & Partial<Panel>;

const PLAIN = { detail: '', isDisabled: false, isSuggested: false };

/** The choice that a key stands for. */
export function panelItem(
  binding: ByowBinding,
  t: ByowTranslate,
  more: Partial<PanelItem> = {},
): PanelItem {
  const { intent, label } = binding;
  const caption = shortcutOf(binding);
  return { ...PLAIN, key: intent.join(''), intent, caption, label: t(label), ...more };
}

function numbered(index: number, label: string, more: Partial<PanelItem>): PanelItem {
  const key = String(index + 1);
  return { ...PLAIN, key, intent: [key], caption: key, label, ...more };
}

function summaryOf(game: SlotContent, t: ByowTranslate): string {
  if (!game) return t('slot.empty');
  if (game === 'unreadable') return t('slot.unreadable');
  const { depth, ending, party } = game.state;
  return t(`slot.${ending ?? 'playing'}`, { seed: game.seed, depth, health: party.health });
}

function mainMenu({ saved, autosaved, slots: [first] }: ByowState, t: ByowTranslate): PanelContent {
  const keys = BYOW_KEYS;
  const resume = panelItem(keys.resume, t, { detail: summaryOf(autosaved, t), isSuggested: true });
  const items = [
    ...(autosaved ? [resume] : []),
    panelItem(keys.newGame, t, { isSuggested: !autosaved && !saved }),
    panelItem(keys.load, t, {
      detail: first ? summaryOf(first, t) : t('menu.unsaved'),
      isSuggested: !autosaved && saved !== null,
    }),
    panelItem(keys.openSlot, t),
    panelItem(keys.replay, t, { isDisabled: !saved }),
    panelItem(keys.quit, t),
  ];
  return { kind: 'menu', body: [t('menu.body', { floors: FLOORS })], items };
}

function gameMenu({ seed, state }: Game, t: ByowTranslate): PanelContent {
  const keys = BYOW_KEYS;
  const isOn = togglesOf(state);
  const toggles = PAUSE_TOGGLES.map((name) =>
    panelItem(keys[name], t, {
      detail: t(isOn[name] ? 'pause.on' : 'pause.off'),
      isDisabled: state.ending !== null,
    }),
  );
  const items = [
    panelItem(keys.back, t, { label: t('pause.resume'), isSuggested: true }),
    ...toggles,
    ...[keys.slots, keys.openSlot, keys.newGame, keys.save].map((binding) => panelItem(binding, t)),
  ];
  return { kind: 'pause', title: t('pause.title', { seed }), body: [], items };
}

function slotMenu(
  kind: 'save' | 'load',
  { slots, session }: ByowState,
  t: ByowTranslate,
): PanelContent {
  const items = slots.map((game, index) =>
    numbered(index, t('slot.name', { slot: index + 1 }), {
      detail: summaryOf(game, t),
      isDisabled: kind === 'load' && !game,
    }),
  );
  const isReplacing = kind === 'load' && session.screen === 'game';
  const body = [t(isReplacing ? 'load.warning' : 'slot.about')];
  return { kind, body, items: [...items, panelItem(BYOW_KEYS.back, t)] };
}

function choicesOf(encounter: Encounter, { party }: State, t: ByowTranslate): PanelItem[] {
  switch (encounter.kind) {
    case 'shrine':
      return encounter.candles.map((isLit, index) =>
        numbered(index, t(isLit ? 'shrine.lit' : 'shrine.dark', { candle: index + 1 }), {}),
      );
    case 'blessing':
      return encounter.blessings.map((name, index) =>
        numbered(index, t(`boon.${name}`), { detail: t(`effect.${name}`, BOONS[name]) }),
      );
    case 'trader':
      return encounter.offers.map(({ ware, price, isSold }, index) =>
        numbered(index, t(isSold ? `sold.${ware}` : `offer.${ware}`, { price }), {
          detail: t(`effect.${ware}`, { ...BOONS[ware], healing: HEALING.tonic }),
          isDisabled: isSold || price > party.coins,
        }),
      );
  }
}

function encounterPanel(encounter: Encounter, state: State, t: ByowTranslate): PanelContent {
  const { kind } = encounter;
  const items = [...choicesOf(encounter, state, t), panelItem(BYOW_KEYS.leave, t)];
  if (kind === 'shrine') {
    const body = [t('shrine.body'), t('shrine.touches', { count: encounter.touches })];
    return { kind, body, items, candles: encounter.candles };
  }
  const purse = kind === 'trader' ? [t('trader.purse', { count: state.party.coins })] : [];
  return { kind, body: [t(`${kind}.body`), ...purse], items };
}

function endingPanel(kind: 'won' | 'died', { seed, state }: Game, t: ByowTranslate): PanelContent {
  const { depth, turn, party } = state;
  const keys = BYOW_KEYS;
  const body = [
    t(`${kind}.body`, { seed, depth }),
    t('end.figures', { turn, defeated: party.defeated }),
  ];
  const undo = kind === 'died' ? [panelItem(keys.undo, t, { label: t('died.undo') })] : [];
  const items = [
    panelItem(keys.newGame, t, { isSuggested: true }),
    ...undo,
    panelItem(keys.again, t),
  ];
  return { kind, body, items };
}

function contentOf(state: ByowState, t: ByowTranslate): PanelContent | null {
  const { session, overlay, playback } = state;
  if (overlay === 'save' || overlay === 'load') return slotMenu(overlay, state, t);
  if (session.screen === 'menu') return mainMenu(state, t);
  if (session.screen !== 'game' || playback) return null;
  const { game } = session;
  if (overlay) return gameMenu(game, t);
  if (game.state.ending === 'won') return endingPanel('won', game, t);
  // The last blows, without the death itself, which is in the title.
  if (game.state.ending)
    return { ...endingPanel('died', game, t), news: newsOf(state, t).slice(-3, -1) };
  const encounter = encounterOf(game.state);
  return encounter && encounterPanel(encounter, game.state, t);
}

/** The menu or encounter on screen, or null for the map and the seed screen. */
export function panelOf(state: ByowState, t: ByowTranslate): Panel | null {
  const content = contentOf(state, t);
  return (
    content && {
      title: content.title ?? t(`${content.kind}.title`),
      news: [],
      candles: [],
      ...content,
    }
  );
}
