import {
  BOONS,
  encounterOf,
  HEALING,
  type Encounter,
  type Game,
  type State,
} from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import { BYOW_KEYS, PAUSE_TOGGLES, PAUSE_TURNS, togglesOf } from '../control/keys.js';
import type { ByowState } from '../control/state.js';
import { newsOf } from './log-lines.js';
import {
  numbered,
  panelItem,
  type Panel,
  type PanelContent,
  type PanelItem,
} from './panel-item.js';
import { mainMenu, runMenu, slotMenu } from './save-menus.js';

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
    ...PAUSE_TURNS.map((name) => panelItem(keys[name], t, { isDisabled: state.ending !== null })),
    ...[keys.slots, keys.openSlot, keys.newGame, keys.save].map((binding) => panelItem(binding, t)),
  ];
  return { kind: 'pause', title: t('pause.title', { seed }), body: [], items };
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
  if (overlay === 'runs' || overlay === 'delete') return runMenu(overlay, state, t);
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
