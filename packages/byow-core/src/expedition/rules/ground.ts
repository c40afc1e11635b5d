import type { Effect } from '../../content/expedition/effect.js';
import { TERRAIN, type TerrainKind } from '../../content/expedition/terrain.js';
import { THINGS } from '../../content/expedition/things.js';
import { cellOf, OPEN, positionOf, SOLID } from '../../map/grid.js';
import { flood } from '../../map/search.js';
import { findAt } from '../../things.js';
import type { Position } from '../../world.js';
import type { State, Thing } from '../state.js';
import { CODES, terrainIn, type Terrain } from '../tiles.js';
import { isVisible } from './senses.js';
import { bodyAt, replaceThing, type Turn } from './turn.js';

/** The terrain of a position. */
export function terrainAt({ ground, grid }: State, at: Position): Terrain {
  return terrainIn(ground, cellOf(grid, at));
}

/** Changes a cell's terrain. */
export function setTerrain(turn: Turn, cell: number, kind: TerrainKind): void {
  const { state } = turn;
  if (!turn.ownsGround) {
    state.ground = state.ground.slice();
    state.grid = { ...state.grid, cells: state.grid.cells.slice() };
    state.clear = { ...state.clear, cells: state.clear.cells.slice() };
    turn.ownsGround = true;
  }
  const { isSolid, isOpaque } = TERRAIN[kind];
  if (isOpaque !== terrainIn(state.ground, cell).isOpaque) turn.isLightStale = true;
  state.ground[cell] = CODES[kind];
  state.grid.cells[cell] = isSolid ? SOLID : OPEN;
  state.clear.cells[cell] = isOpaque ? SOLID : OPEN;
}

/** Turns a cell into other ground, if it can be: ice forms on water, and all else on soil. */
export function coverWith(turn: Turn, cell: number, kind: NonNullable<Effect['ground']>): void {
  const { state } = turn;
  const terrain = terrainIn(state.ground, cell);
  if (kind === 'ice' || kind === 'water') state.fire.delete(cell);
  if (kind === 'water') state.spores.delete(cell);
  if (kind === 'ice' ? terrain.kind === 'water' : terrain.isSoil) setTerrain(turn, cell, kind);
}

/** Whether a cell is ground with no one on it. */
export function isVacant(turn: Turn, at: Position): boolean {
  return !terrainAt(turn.state, at).isSolid && !bodyAt(turn, at);
}

/** Some cells, and all that can be reached from them by steps between cells that belong. */
export function spreadFrom(
  width: number,
  starts: Iterable<number>,
  belongs: (cell: number) => boolean,
): Set<number> {
  const cells = new Set(starts);
  for (const cell of cells) {
    for (const next of [cell - width, cell + 1, cell + width, cell - 1]) {
      if (!cells.has(next) && belongs(next)) cells.add(next);
    }
  }
  return cells;
}

/** Puts a thing on a cell, or on the nearest ground that holds nothing yet. */
export function dropThing(turn: Turn, thing: Omit<Thing, 'isSeen'>): void {
  const { state } = turn;
  const { grid, things } = state;
  const isGoal = (cell: number): boolean =>
    grid.cells[cell] === OPEN && !findAt(things, positionOf(grid, cell));
  const { goal } = flood(grid, thing, { isGoal });
  if (goal === null) return;
  const at = positionOf(grid, goal);
  state.things = [...things, { ...thing, ...at, isSeen: isVisible(state, at) }];
  if (thing.kind === 'lamp') turn.isLightStale = true;
}

/** Sets off the trap or planted seed on a cell, if there is one. It acts when the turn next settles. */
export function springAt(turn: Turn, at: Position): void {
  const thing = findAt(turn.state.things, at);
  if (!thing || !(thing.kind === 'sprout' || THINGS[thing.kind].trap)) return;
  replaceThing(turn, thing, null);
  turn.sprung.push(thing);
}

/** Lights a lamp, or puts it out. */
export function switchLamp(turn: Turn, lamp: Thing, isLit: boolean): void {
  const at = { x: lamp.x, y: lamp.y };
  replaceThing(turn, lamp, { ...lamp, kind: isLit ? 'lamp' : 'darkLamp' });
  turn.isLightStale = true;
  if (isVisible(turn.state, at)) turn.events.push({ type: 'switched', at, isLit });
}
