import { CREATURES } from '../../content/expedition/creatures.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { isInRadius, stepsBetween } from '../../map/direction.js';
import { cellOf } from '../../map/grid.js';
import type { Position } from '../../world.js';
import type { Body, Creature } from '../bodies.js';
import { VISIBLE, type State } from '../state.js';
import { terrainIn } from '../tiles.js';

/** Whether a lamp or a fire shines on a cell. Fire lights its own cell and the four beside it. */
export function isLitByFloor({ lamplit, fire, grid }: State, cell: number): boolean {
  if (lamplit[cell] === 1) return true;
  if (fire.size === 0) return false;
  const { width } = grid;
  return [0, -1, 1, -width, width].some((step) => fire.has(cell + step));
}

/** Whether any light falls on a cell, the lantern's included. */
export function isLit(state: State, at: Position): boolean {
  const { grid, sight, hero, traits, isLanternLit } = state;
  const cell = cellOf(grid, at);
  if (isLanternLit && sight[cell] !== 0 && isInRadius(hero, at, traits.lanternRadius)) return true;
  return isLitByFloor(state, cell);
}

/** Whether the hero stands in light, which softens blows but can be seen from afar. */
export function isHeroLit(state: State): boolean {
  return state.isLanternLit || isLitByFloor(state, cellOf(state.grid, state.hero));
}

function isInCover({ ground, grid }: State, body: Body): boolean {
  return body.burning === 0 && terrainIn(ground, cellOf(grid, body)).hides === true;
}

/** Whether the hero is hidden: in tall grass, with the lantern shuttered. */
export function isHeroHidden(state: State): boolean {
  return !state.isLanternLit && isInCover(state, state.hero);
}

/** Whether the player sees a cell. */
export function isVisible({ sight, grid }: State, at: Position): boolean {
  return sight[cellOf(grid, at)] === VISIBLE;
}

/** In steps. Nothing can hide this close to the hero. */
const TOO_CLOSE_TO_HIDE = 2;

/** Whether the player sees a body. Tall grass hides an unaware creature, and so does the place where it lurks. */
export function isShown(state: State, body: Body): boolean {
  if (body.kind === 'hero') return true;
  if (!isVisible(state, body)) return false;
  // A hunter makes no secret of itself, and whoever is caught fast thrashes about.
  if (body.mood === 'hunting' || body.held > 0) return true;
  if (stepsBetween(state.hero, body) <= TOO_CLOSE_TO_HIDE) return true;
  const { kind } = terrainIn(state.ground, cellOf(state.grid, body));
  return CREATURES[body.kind].lurksIn !== kind && !isInCover(state, body);
}

/** Whether a creature can tell where the hero is, by sight or by smell. */
export function sensesHero(state: State, creature: Creature): boolean {
  const { smell = 0, seeksLight, lurksIn } = CREATURES[creature.kind];
  const { hero, traits, sight, grid } = state;
  const { mood } = creature;
  const steps = stepsBetween(creature, hero);
  if (steps <= (mood === 'dozing' ? smell / 2 : smell)) return true;
  if (sight[cellOf(grid, creature)] === 0) return false;

  const isLighted = isHeroLit(state);
  if (seeksLight && !isLighted) return false;
  if (isHeroHidden(state)) return mood === 'hunting' && steps === 1;
  if (mood === 'dozing') return isLighted && steps <= FIGURES.wakeLit + traits.noise;
  if (lurksIn && mood === 'idle') return steps <= TOO_CLOSE_TO_HIDE;
  const range = isLighted ? FIGURES.noticeLit : FIGURES.noticeDark;
  return steps <= Math.max(range + traits.noise, 1);
}
