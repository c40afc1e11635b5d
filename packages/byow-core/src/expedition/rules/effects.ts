import type { Effect } from '../../content/expedition/effect.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { bearingOf, stepsBetween } from '../../map/direction.js';
import { cellOf, OPEN, positionOf } from '../../map/grid.js';
import { cellsInSight } from '../../map/sight.js';
import type { Position } from '../../world.js';
import type { Body } from '../bodies.js';
import type { Cause, State } from '../state.js';
import { terrainIn } from '../tiles.js';
import { blownTo, ignite } from './clouds.js';
import { coverWith } from './ground.js';
import { addOil, afflict, damageTo, heal, hurt } from './harm.js';
import { pull, push } from './movement.js';
import { isImmune, type Draft, type Turn } from './turn.js';

/** Where an effect comes from. It pushes away from there, and pulls towards it. */
interface Source {
  readonly from: Position;
  readonly cause: Cause;
  /** Changes the damage to one body, before hazards are allowed for. */
  readonly adjust?: (body: Body, damage: number) => number;
}

/** The cells within a radius that no wall shelters. Doors are among them. */
export function areaAround({ clear, grid }: State, at: Position, radius: number): number[] {
  return [...new Set(cellsInSight(clear, at, radius))].filter(
    (cell) => clear.cells[cell] === OPEN || grid.cells[cell] === OPEN,
  );
}

function blow(turn: Turn, cells: readonly number[], from: Position, distance: number): void {
  const { state } = turn;
  const landing = (cell: number): number => {
    const way = bearingOf(from, positionOf(state.grid, cell));
    return way ? blownTo(state, cell, way, distance) : cell;
  };
  const flames = cells.filter((cell) => state.fire.delete(cell));
  const spores = cells.filter((cell) => state.spores.delete(cell));
  for (const cell of spores) state.spores.set(landing(cell), FIGURES.sporeTurns);
  for (const cell of flames) ignite(turn, landing(cell));
}

function affect(turn: Turn, body: Draft<Body>, effect: Effect, source: Source): void {
  const { state } = turn;
  const { hazard, status, turns = 0, damage = 0, healing, oil } = effect;
  const adjusted = damage > 0 ? (source.adjust?.(body, damage) ?? damage) : 0;
  hurt(turn, body, damageTo(state, body, adjusted, hazard), source.cause);
  if (effect.push) push(turn, body, source.from, effect.push);
  if (effect.pulls) pull(turn, body, source.from);
  // The hero carries light about all day, and is not dazzled by it.
  const isSpared =
    hazard && (isImmune(state, body, hazard) || (hazard === 'light' && body.kind === 'hero'));
  if (status && !isSpared) afflict(turn, body, status, turns);
  if (healing) {
    body.burning = 0;
    heal(turn, body, healing + (body.kind === 'hero' ? state.traits.healing : 0));
  }
  if (oil && body.kind === 'hero') addOil(turn, oil);
}

/** Lets an effect work on some cells: first on the ground, then on whoever is there, then on the air. */
export function applyEffect(
  turn: Turn,
  effect: Effect,
  cells: readonly number[],
  source: Source,
): void {
  const { state } = turn;
  // The farthest go first, so that those who are pushed together do not stop each other.
  const bodies = [state.hero, ...state.creatures]
    .filter((body) => cells.includes(cellOf(state.grid, body)))
    .sort((a, b) => stepsBetween(b, source.from) - stepsBetween(a, source.from));

  if (effect.ground) for (const cell of cells) coverWith(turn, cell, effect.ground);
  for (const body of bodies) affect(turn, body, effect, source);
  if (effect.push) blow(turn, cells, source.from, effect.push);
  if (effect.cloud === 'spores') {
    const clear = cells.filter((cell) => !terrainIn(state.ground, cell).isOpaque);
    for (const cell of clear) state.spores.set(cell, FIGURES.sporeTurns);
  }
  for (const cell of cells) {
    const isSparked = effect.hazard === 'spark' && state.spores.has(cell);
    const isKindled = effect.cloud === 'spores' && state.fire.has(cell);
    if (effect.cloud === 'fire' || isSparked || isKindled) ignite(turn, cell);
  }
}
