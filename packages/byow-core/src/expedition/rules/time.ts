import { FIGURES } from '../../content/expedition/figures.js';
import { cellOf, positionOf } from '../../map/grid.js';
import { flood } from '../../map/search.js';
import type { State } from '../state.js';
import { moveCreatures } from './behaviour.js';
import { settle } from './blooms.js';
import { driftSpores, exposeBodies, spreadFire } from './clouds.js';
import { spawn } from './combat.js';
import { isVacant } from './ground.js';
import { addOil } from './harm.js';
import { diceOf, replaceThing, type Turn } from './turn.js';
import { spot, updateSight } from './visibility.js';

/** In steps from the hero. */
const WISP_DISTANCE = 12;
/** No more wisps come while a floor holds this many creatures, which bounds the cost of a turn. */
const MOST_CREATURES = 60;

/** The turns until dusk falls on this floor. Below zero, the turns since. */
export function turnsToDusk({ turn, tally }: State): number {
  return (tally.route.at(-1)?.arrival ?? 0) + FIGURES.duskTurn - turn;
}

function sendWisp(turn: Turn): void {
  const { grid, hero, creatures } = turn.state;
  const { marks } = flood(grid, hero, { maxSteps: WISP_DISTANCE });
  const rim = [...marks.keys()]
    .filter((cell) => marks[cell] === WISP_DISTANCE + 1)
    .map((cell) => positionOf(grid, cell))
    .filter((at) => isVacant(turn, at));
  if (rim.length > 0 && creatures.length < MOST_CREATURES)
    spawn(turn, 'wisp', diceOf(turn).pick(rim));
}

/** Dusk is what ends endless waiting: after a warning, a wisp comes every so often. */
function deepenDusk(turn: Turn): void {
  const left = turnsToDusk(turn.state);
  if (left === FIGURES.duskWarning) turn.events.push({ type: 'dusk', stage: 'near' });
  if (left === 0) turn.events.push({ type: 'dusk', stage: 'fallen' });
  if (left <= 0 && left % FIGURES.wispGap === 0) sendWisp(turn);
}

/** The lantern burns nothing where a lamp does its work. */
function burnOil(turn: Turn): void {
  const { isLanternLit, lamplit, grid, hero, traits } = turn.state;
  if (isLanternLit && lamplit[cellOf(grid, hero)] === 0) addOil(turn, -traits.oilUse);
}

function wiltHoney(turn: Turn): void {
  for (const thing of turn.state.things) {
    const { kind, count = 0 } = thing;
    if (kind === 'honey')
      replaceThing(turn, thing, count > 1 ? { ...thing, count: count - 1 } : null);
  }
}

/** What follows the hero's action, in order. */
const PHASES: readonly ((turn: Turn) => void)[] = [
  moveCreatures,
  spreadFire,
  driftSpores,
  exposeBodies,
  wiltHoney,
  burnOil,
  deepenDusk,
  settle,
];

/** Ends the hero's turn, and lets the creatures and the ground act. */
export function passTime(turn: Turn): void {
  const { state } = turn;
  state.turn++;
  settle(turn);
  updateSight(turn);
  spot(turn);
  const { x, y } = state.hero;
  const { isLanternLit } = state;
  const hadFire = state.fire.size > 0;
  for (const phase of PHASES) if (!state.ending) phase(turn);

  const isSame = state.hero.x === x && state.hero.y === y && state.isLanternLit === isLanternLit;
  if (!isSame || hadFire || state.fire.size > 0 || turn.ownsGround || turn.isLightStale) {
    updateSight(turn);
  }
  spot(turn);
}
