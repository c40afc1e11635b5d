import { FIGURES } from '../../content/expedition/figures.js';
import { stepFrom, type Direction } from '../../map/direction.js';
import { cellOf, isOpen, positionOf } from '../../map/grid.js';
import { findAt } from '../../things.js';
import type { Body } from '../bodies.js';
import { VISIBLE, type State } from '../state.js';
import { terrainIn } from '../tiles.js';
import { setTerrain, spreadFrom, springAt, switchLamp } from './ground.js';
import { afflict, damageTo, hurt, hurtBy } from './harm.js';
import { bodyAt, isImmune, type Draft, type Turn } from './turn.js';

/** Burns a whole cloud of spores at once. */
function explode(turn: Turn, start: number): void {
  const { state, events } = turn;
  const { grid, spores } = state;
  const cloud = [...spreadFrom(grid.width, [start], (cell) => spores.has(cell))];
  const seen = cloud.filter((cell) => state.sight[cell] === VISIBLE);
  if (seen.length > 0) {
    events.push({ type: 'exploded', cells: seen.map((cell) => positionOf(grid, cell)) });
  }
  for (const cell of cloud) spores.delete(cell);
  for (const cell of cloud) {
    const body = bodyAt(turn, positionOf(grid, cell));
    if (body) hurt(turn, body, damageTo(state, body, FIGURES.blastDamage, 'fire'), 'blast');
    ignite(turn, cell);
  }
}

/** Brings a flame to a cell. It burns spores, melts ice, lights a lamp and sets off a trap. */
export function ignite(turn: Turn, cell: number): void {
  const { state } = turn;
  if (state.spores.has(cell)) explode(turn, cell);
  const { kind, isSolid, fuel } = terrainIn(state.ground, cell);
  if (kind === 'ice') setTerrain(turn, cell, 'water');
  if (isSolid || kind === 'ice' || kind === 'water' || state.fire.has(cell)) return;

  state.fire.set(cell, fuel ?? FIGURES.bareFireTurns);
  const at = positionOf(state.grid, cell);
  const thing = findAt(state.things, at);
  if (thing?.kind === 'darkLamp') switchLamp(turn, thing, true);
  springAt(turn, at);
}

/** The cells that fire will spread to at the end of this turn. */
export function catchingCells({ fire, spores, ground, grid }: State): number[] {
  const catching: number[] = [];
  for (const cell of fire.keys()) {
    if (spores.has(cell)) catching.push(cell);
    for (const next of [cell - grid.width, cell + 1, cell + grid.width, cell - 1]) {
      if (!fire.has(next) && (terrainIn(ground, next).fuel || spores.has(next)))
        catching.push(next);
    }
  }
  return catching;
}

/** Lets fire spread by one cell, and burn down. It involves no chance, so a player can plan by it. */
export function spreadFire(turn: Turn): void {
  const { state } = turn;
  if (state.fire.size === 0) return;
  const catching = catchingCells(state);
  for (const [cell, turns] of state.fire) {
    if (turns > 1) {
      state.fire.set(cell, turns - 1);
      continue;
    }
    state.fire.delete(cell);
    if (terrainIn(state.ground, cell).fuel) setTerrain(turn, cell, 'ash');
  }
  for (const cell of catching) ignite(turn, cell);
}

/** The cell that something in the air reaches, when it is blown some way. */
export function blownTo({ clear }: State, cell: number, way: Direction, cells: number): number {
  let at = positionOf(clear, cell);
  for (let left = cells; left > 0 && isOpen(clear, stepFrom(at, way)); left--)
    at = stepFrom(at, way);
  return cellOf(clear, at);
}

/** Spores move one cell with the draught in this many turns. */
const DRIFT_TURNS = 3;

/** Lets spores thin out, and drift. */
export function driftSpores({ state }: Turn): void {
  if (state.spores.size === 0) return;
  const cells = state.turn % DRIFT_TURNS === 0 ? 1 : 0;
  const drifted = new Map<number, number>();
  for (const [cell, turns] of state.spores) {
    if (turns > 1) drifted.set(blownTo(state, cell, state.draught, cells), turns - 1);
  }
  state.spores = drifted;
}

function burn(turn: Turn, body: Draft<Body>, cell: number): void {
  const { state } = turn;
  if (state.fire.has(cell)) {
    body.frozen = 0;
    if (isImmune(state, body, 'fire')) return;
    hurtBy(turn, body, FIGURES.fireDamage, 'fire');
    afflict(turn, body, 'burning', FIGURES.burnTurns);
  } else if (body.burning > 0) {
    hurtBy(turn, body, FIGURES.burnDamage, 'fire');
    body.burning--;
    if (terrainIn(state.ground, cell).fuel || state.spores.has(cell)) ignite(turn, cell);
  }
}

function breathe(turn: Turn, body: Draft<Body>, cell: number): void {
  const isInSpores = turn.state.spores.has(cell) && !isImmune(turn.state, body, 'spores');
  if (!isInSpores || body.asleep > 0) {
    body.drowsy = 0;
  } else if (body.drowsy === 0) {
    afflict(turn, body, 'drowsy', 1);
  } else {
    body.drowsy = 0;
    afflict(turn, body, 'asleep', FIGURES.sleepTurns);
  }
}

/** Lets water, fire and spores work on everyone who ends the turn in them. */
export function exposeBodies(turn: Turn): void {
  const { state } = turn;
  for (const body of [state.hero, ...state.creatures]) {
    const cell = cellOf(state.grid, body);
    if (terrainIn(state.ground, cell).kind === 'water') {
      body.burning = 0;
      hurtBy(turn, body, FIGURES.soakDamage, 'water');
    }
    burn(turn, body, cell);
    breathe(turn, body, cell);
  }
}
