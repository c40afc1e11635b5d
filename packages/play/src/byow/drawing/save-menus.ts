import { FLOORS } from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import { BYOW_KEYS } from '../control/keys.js';
import { pageCountOf } from '../control/run-pages.js';
import type { ByowState } from '../control/state.js';
import { FINISHED_RUNS_KEPT } from '../storage/earlier-runs.js';
import type { SlotContent } from '../storage/saves.js';
import { numbered, panelItem, type PanelContent, type PanelItem } from './panel-item.js';

/** A stored game in a few words. */
export function summaryOf(game: SlotContent, t: ByowTranslate): string {
  if (!game) return t('slot.empty');
  if (game === 'unreadable') return t('slot.unreadable');
  const { depth, ending, party } = game.state;
  return t(`slot.${ending ?? 'playing'}`, { seed: game.seed, depth, health: party.health });
}

/** The way to the earlier runs, which is not shown until there are some. */
function runItems({ runCount }: ByowState, t: ByowTranslate): PanelItem[] {
  const detail = t('runs.count', { runs: runCount });
  return runCount > 0 ? [panelItem(BYOW_KEYS.runs, t, { detail })] : [];
}

/** The menu that the game opens at. */
export function mainMenu(state: ByowState, t: ByowTranslate): PanelContent {
  const {
    saved,
    autosaved,
    slots: [first],
  } = state;
  const keys = BYOW_KEYS;
  const resume = panelItem(keys.resume, t, { detail: summaryOf(autosaved, t), isSuggested: true });
  const items = [
    ...(autosaved ? [resume] : []),
    panelItem(keys.newGame, t, { isSuggested: !autosaved && !saved }),
    panelItem(keys.load, t, {
      detail: first ? summaryOf(first, t) : t('menu.unsaved'),
      isDisabled: !first,
      isSuggested: !autosaved && saved !== null,
    }),
    panelItem(keys.openSlot, t),
    ...runItems(state, t),
    panelItem(keys.replay, t, { detail: first ? '' : t('menu.unsaved'), isDisabled: !saved }),
    panelItem(keys.quit, t),
  ];
  return { kind: 'menu', body: [t('menu.body', { floors: FLOORS })], items };
}

/** The slots, to save to or to open. */
export function slotMenu(kind: 'save' | 'load', state: ByowState, t: ByowTranslate): PanelContent {
  const { slots, session } = state;
  const items = slots.map((game, index) =>
    numbered(index, t('slot.name', { slot: index + 1 }), {
      detail: summaryOf(game, t),
      isDisabled: kind === 'load' && !game,
    }),
  );
  const isReplacing = kind === 'load' && session.screen === 'game';
  const body = [t(isReplacing ? 'load.warning' : 'slot.about')];
  const more = kind === 'load' ? runItems(state, t) : [];
  return { kind, body, items: [...items, ...more, panelItem(BYOW_KEYS.back, t)] };
}

/** A page of the earlier runs, to open or to delete. */
export function runMenu(
  kind: 'runs' | 'delete',
  { runPage, runCount }: ByowState,
  t: ByowTranslate,
): PanelContent {
  const keys = BYOW_KEYS;
  const runs = runPage.runs.map(({ game }, index) =>
    numbered(index, summaryOf(game, t), { detail: t('runs.turn', { turn: game.state.turn }) }),
  );
  const back = panelItem(keys.back, t);
  if (kind === 'delete') return { kind, body: [t('delete.warning')], items: [...runs, back] };

  const pages = pageCountOf(runCount);
  const detail = t('runs.page', { page: runPage.index + 1, pages });
  const items = [
    ...runs,
    ...(pages > 1 ? [panelItem(keys.nextPage, t, { detail })] : []),
    ...(runs.length > 0 ? [panelItem(keys.deleteRun, t)] : []),
    back,
  ];
  return { kind, body: [t('runs.about', { finished: FINISHED_RUNS_KEPT })], items };
}
