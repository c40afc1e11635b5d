import { FIGURES } from '../../content/expedition/figures.js';
import { isInRadius } from '../../map/direction.js';
import { findAt } from '../../things.js';
import type { State } from '../state.js';
import { viewOf, type View } from './view.js';

/** The lessons of the first floor, most pressing first, each with the moment that calls for it. */
const TIPS = {
  dodge: ({ threats, hero }) => findAt(threats, hero) !== undefined,
  douse: ({ hero }) => hero.burning > 0,
  choose: ({ offer }) => offer.length > 0,
  descend: ({ atHand }) => atHand === 'stairs',
  move: ({ turn }) => turn < 2,
  throw: ({ creatures, pack, hero, traits }, { tally }) =>
    Object.keys(tally.seedsUsed).length === 0 &&
    pack.some(Boolean) &&
    creatures.some((creature) => isInRadius(hero, creature, traits.range)),
  wade: ({ isWading, creatures }) => isWading && creatures.length > 0,
  sneak: ({ creatures, isLanternLit }) =>
    isLanternLit && creatures.length > 0 && creatures.every(({ mood }) => mood === 'dozing'),
  light: ({ creatures, exposure, oil }) =>
    exposure === 'dark' && oil > 0 && creatures.some(({ mood }) => mood === 'hunting'),
  plant: ({ creatures, pack }, { tally }) =>
    tally.defeated > 3 && pack.some(Boolean) && creatures[0]?.mood === 'idle',
  oil: ({ oil, isLanternLit }) => isLanternLit && oil < FIGURES.maxOil / 3,
  explore: ({ creatures, turn }) => creatures.length === 0 && turn < 40,
} as const satisfies Record<string, (view: View, state: State) => boolean>;

/** A stable code for a lesson of the first floor. */
export type Tip = keyof typeof TIPS;

/** The lesson that fits this moment of the first floor, if any. */
export function tipOf({ state }: { readonly state: State }): Tip | null {
  if (state.depth > 1 || state.ending) return null;
  const view = viewOf({ state });
  return (Object.keys(TIPS) as Tip[]).find((tip) => TIPS[tip](view, state)) ?? null;
}
