import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { GARDENS, RIVALS, WAY_NAMES, WAYS, type WayName } from '@sprout-arcade/snake-core/ways';
import { setupFor, STANDARD, type WayChoice } from '../control/setup.js';
import type { MenuName, SnakeIntent, SnakeState } from '../control/state.js';
import { ghostFor, starsIn } from '../storage/bests.js';
import { gardenTitle, rulesOf } from './wording.js';

/** One thing to choose from a menu. */
export interface MenuItem {
  /** A way's name, `race`, a garden's id, or whatever else is unique in its menu. */
  readonly id: string;
  readonly label: string;
  readonly about: string;
  /** Null where it cannot be chosen yet, and then `about` says why. */
  readonly intent: SnakeIntent | null;
  readonly stars?: number;
}

/** A list of games to start, or of further lists. */
export interface Menu {
  readonly title: string;
  readonly items: readonly MenuItem[];
  readonly note: string | null;
}

function start(choice: WayChoice, ghost?: 'best' | 'planner'): SnakeIntent {
  return { type: 'start', mode: 'manual', countsDown: true, choice, ghost };
}

/** A way that needs one more choice leads to a menu of its own. */
function wayIntent(way: WayName): SnakeIntent {
  if (way === 'garden') return { type: 'show', sheet: 'gardens' };
  return WAYS[way].snakes > 1 ? { type: 'show', sheet: 'duel' } : start({ way });
}

function wayMenu(_: SnakeState, t: SnakeTranslate): Menu {
  const ways = WAY_NAMES.map((way): MenuItem => {
    const { apples, moveLimit, target } = WAYS[way];
    const facts = { apples, moves: moveLimit ?? 0, target: target ?? 0, gardens: GARDENS.length };
    return {
      id: way,
      label: t(`way.${way}`),
      about: t(`about.${way}`, facts),
      intent: wayIntent(way),
    };
  });
  const intent = { type: 'show', sheet: 'race' } as const;
  const race = { id: 'race', label: t('way.race'), about: t('about.race'), intent };
  return { title: t('ways.title'), items: [...ways, race], note: null };
}

function gardenMenu({ bests }: SnakeState, t: SnakeTranslate): Menu {
  const items = GARDENS.map(({ id }) => ({
    id,
    label: gardenTitle(id, t),
    about: '',
    stars: starsIn(bests, id),
    intent: start({ way: 'garden', garden: id }),
  }));
  const stars = items.reduce((sum, item) => sum + item.stars, 0);
  return {
    title: t('way.garden'),
    items,
    note: t('gardens.stars', { stars, all: 3 * items.length }),
  };
}

function duelMenu(_: SnakeState, t: SnakeTranslate): Menu {
  const items = [...RIVALS, undefined].map((rival) => {
    const id = rival ?? 'friend';
    const intent = start({ way: 'duel', rival });
    return { id, label: t(`rival.${id}`), about: t(`rival.${id}.about`), intent };
  });
  const { target, moveLimit } = WAYS.duel;
  const note = t('help.duel', { target: target ?? 0, moves: moveLimit ?? 0 });
  return { title: t('way.duel'), items, note };
}

/** The ghosts of the present garden, or else of each way that one snake plays on a lawn. */
function raceMenu({ setup, settings, bests }: SnakeState, t: SnakeTranslate, now: number): Menu {
  const seeds = { now: () => now, newSeed: () => 0 };
  const lawns = WAY_NAMES.filter((way) => way !== 'garden' && WAYS[way].snakes === 1);
  const choices: WayChoice[] =
    setup.garden === undefined
      ? lawns.map((way) => ({ way }))
      : [{ way: 'garden', garden: setup.garden }];
  const items = choices.flatMap((choice): MenuItem[] => {
    const { way, garden } = choice;
    const name = garden === undefined ? t(`way.${way}`) : gardenTitle(garden, t);
    const best = ghostFor(bests, setupFor('person', choice, settings, seeds));
    const result =
      best &&
      (garden
        ? t('result.moves', { count: best.steps })
        : t('result.points', { count: best.score }));
    const item = (ghost: 'best' | 'planner', about: string, isOffered = true): MenuItem => ({
      id: `${way}-${ghost}`,
      label: t(`ghost.${ghost}`),
      about: about ? `${name} · ${about}` : name,
      intent: isOffered ? start(choice, ghost) : null,
    });
    return [item('best', result ?? t('ghost.none'), best !== undefined), item('planner', '')];
  });
  // Each lawn has its own bests, so the title says which one these are for.
  const lawn = { ...setupFor('person', STANDARD, settings, seeds), size: settings.size };
  const title = setup.garden ? t('way.race') : `${t('way.race')} · ${rulesOf(lawn, t)}`;
  return { title, items, note: t('help.race') };
}

const MENUS = { ways: wayMenu, gardens: gardenMenu, duel: duelMenu, race: raceMenu };

/** Whether a sheet is a menu. */
export function isMenu(sheet: SnakeState['sheet']): sheet is MenuName {
  return sheet !== null && sheet in MENUS;
}

/** What a menu offers. The time says which day's best there is to race. */
export function menuOf(name: MenuName, state: SnakeState, t: SnakeTranslate, now: number): Menu {
  return MENUS[name](state, t, now);
}
