import { CREATURES } from '../../content/expedition/creatures.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { bearingOf, stepFrom, stepsBetween, type Direction } from '../../map/direction.js';
import { cellOf } from '../../map/grid.js';
import { findAt } from '../../things.js';
import type { Position } from '../../world.js';
import { isGuardian, type Body } from '../bodies.js';
import { setTerrain, springAt, terrainAt } from './ground.js';
import { afflict, defeat, hurtBy, interrupt, report } from './harm.js';
import { isShown } from './senses.js';
import { bodyAt, isImmune, subjectOf, type Draft, type Turn } from './turn.js';

/** Puts a body on a cell, and lets the ground there work on it. A door shuts behind whoever leaves it. */
export function moveTo(turn: Turn, body: Draft<Body>, to: Position): void {
  const { state } = turn;
  if (terrainAt(state, body).kind === 'openDoor')
    setTerrain(turn, cellOf(state.grid, body), 'door');
  body.x = to.x;
  body.y = to.y;

  const cell = cellOf(state.grid, to);
  const { kind } = terrainAt(state, to);
  if (kind === 'door') setTerrain(turn, cell, 'openDoor');
  if (kind === 'water') body.burning = 0;
  if (state.fire.has(cell) && !isImmune(state, body, 'fire')) {
    afflict(turn, body, 'burning', FIGURES.burnTurns);
  }
  if (kind === 'thorns' && !isImmune(state, body, 'thorns')) {
    setTerrain(turn, cell, 'moss');
    hurtBy(turn, body, FIGURES.thornDamage, 'thorns');
    afflict(turn, body, 'held', 2);
  }

  // A planted seed knows its planter, and is set off even by what flies over it.
  const isSprout = findAt(state.things, to)?.kind === 'sprout';
  if (isSprout ? body.kind !== 'hero' : !isImmune(state, body, 'traps')) springAt(turn, to);
}

function isFixed(body: Body): boolean {
  return isGuardian(body) || (body.kind !== 'hero' && CREATURES[body.kind].gait === 'rooted');
}

function collide(turn: Turn, body: Draft<Body>): void {
  hurtBy(turn, body, FIGURES.collisionDamage, 'collision');
  if (body.kind !== 'hero') afflict(turn, body, 'stunned', 1);
}

/** Forces a body one cell on, and says whether it can go farther. */
function force(turn: Turn, body: Draft<Body>, direction: Direction): boolean {
  const { state } = turn;
  const to = stepFrom(body, direction);
  const { kind, isSolid } = terrainAt(state, to);
  const other = bodyAt(turn, to);
  if (other || (isSolid && kind !== 'pit')) {
    collide(turn, body);
    if (other) collide(turn, other);
    return false;
  }
  if (kind === 'pit') {
    if (isImmune(state, body, 'fall')) return false;
    if (body.kind === 'hero') hurtBy(turn, body, FIGURES.fallDamage, 'fall');
    else defeat(turn, body, 'fall');
    return false;
  }
  const sprung = turn.sprung.length;
  moveTo(turn, body, to);
  return body.health > 0 && body.held === 0 && turn.sprung.length === sprung;
}

/** Forces a body along for as long as `nextWay` gives a direction, and nothing stops it. */
function shove(turn: Turn, body: Draft<Body>, nextWay: () => Direction | null): void {
  if (body.health <= 0) return;
  const from = { x: body.x, y: body.y };
  const wasShown = isShown(turn.state, body);
  interrupt(body);
  body.held = 0;
  for (let way = nextWay(); way && force(turn, body, way);) way = nextWay();
  if (stepsBetween(from, body) === 0) return;
  const event = { type: 'shoved', ...subjectOf(body), from } as const;
  if (wasShown) turn.events.push(event);
  else report(turn, body, event);
}

/** Drives a body away from a cell. On ice it slides on, and what cannot be moved takes the shock. */
export function push(turn: Turn, body: Draft<Body>, from: Position, cells: number): void {
  const way = bearingOf(from, body);
  if (!way) return;
  if (isFixed(body)) {
    if (cells > 1) collide(turn, body);
    return;
  }
  let left = cells;
  shove(turn, body, () => (left-- > 0 || terrainAt(turn.state, body).kind === 'ice' ? way : null));
}

/** Drags a body until it is beside a cell. */
export function pull(turn: Turn, body: Draft<Body>, to: Position): void {
  if (isFixed(body)) return;
  shove(turn, body, () => (stepsBetween(body, to) > 1 ? bearingOf(body, to) : null));
}
