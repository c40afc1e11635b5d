import { CREATURES } from '../../content/expedition/creatures.js';
import { DIRECTIONS, stepFrom, turnRight, type Direction } from '../../map/direction.js';
import { cellOf } from '../../map/grid.js';
import type { Position } from '../../world.js';
import type { Creature } from '../bodies.js';
import { hasShotFrom } from './attacks.js';
import { settle } from './blooms.js';
import { coverWith, isVacant, terrainAt } from './ground.js';
import { moveTo } from './movement.js';
import { isImmune, type Draft, type Turn } from './turn.js';

/** The steps from a cell to some goal. Infinity beyond the range of the search. */
export type Distances = (at: Position) => number;

/** In steps. A creature that keeps away backs off when it is nearer than this. */
const SAFE_DISTANCE = 3;

/** Whether a creature is willing to step on a cell. It fears fire, but knows nothing of traps or thorns. */
export function canEnter(turn: Turn, creature: Creature, at: Position): boolean {
  const { state } = turn;
  const { gait, shunsLight } = CREATURES[creature.kind];
  if (!isVacant(turn, at)) return false;
  const cell = cellOf(state.grid, at);
  const here = cellOf(state.grid, creature);
  if (state.fire.has(cell) && !state.fire.has(here) && !isImmune(state, creature, 'fire'))
    return false;
  if (shunsLight && state.lamplit[cell] === 1 && state.lamplit[here] === 0) return false;
  return gait !== 'swims' || terrainAt(state, at).kind === 'water';
}

/** Takes one step, if there is a way and the creature can move. Says whether it did. */
export function step(turn: Turn, creature: Draft<Creature>, way: Direction | undefined): boolean {
  const { gait, trail } = CREATURES[creature.kind];
  if (!way || gait === 'rooted' || creature.held > 0) return false;
  if (trail) coverWith(turn, cellOf(turn.state.grid, creature), trail);
  creature.facing = way;
  if (gait === 'slow') creature.rest = 1;
  moveTo(turn, creature, stepFrom(creature, way));
  settle(turn);
  return true;
}

/** The ways that a creature could step. Turning back comes last, so that a step aside is not undone. */
function openWays(turn: Turn, creature: Creature): Direction[] {
  return [0, 1, 3, 2]
    .map((quarters) => turnRight(creature.facing, quarters))
    .filter((way) => canEnter(turn, creature, stepFrom(creature, way)));
}

/** The way to a goal. When that is blocked, a creature steps aside to go round, which is how packs surround. */
export function wayTowards(turn: Turn, creature: Creature, far: Distances): Direction | undefined {
  const ways = openWays(turn, creature);
  const steps = far(creature);

  function leadsRound(way: Direction): boolean {
    const aside = stepFrom(creature, way);
    return DIRECTIONS.some((onward) => {
      const next = stepFrom(aside, onward);
      return far(next) < far(aside) && canEnter(turn, creature, next);
    });
  }

  const direct = ways.find((way) => far(stepFrom(creature, way)) < steps);
  return direct ?? (steps > 1 ? ways.find(leadsRound) : undefined);
}

/** The way from a goal. */
export function wayFrom(turn: Turn, creature: Creature, far: Distances): Direction | undefined {
  return openWays(turn, creature).find((way) => far(stepFrom(creature, way)) > far(creature));
}

/** Moves a creature that fights from afar. It moves only every second turn, so it can be caught. */
export function keepAway(turn: Turn, creature: Draft<Creature>, far: Distances): boolean {
  const { state } = turn;
  const steps = far(creature);
  // Once it is caught and wounded, it stands and fights.
  if (state.turn % 2 === 1 || (steps === 1 && creature.health < creature.maxHealth)) return false;
  if (steps < SAFE_DISTANCE) return step(turn, creature, wayFrom(turn, creature, far));
  if (hasShotFrom(state, creature, creature)) return false;
  const lined = openWays(turn, creature).find((way) =>
    hasShotFrom(state, creature, stepFrom(creature, way)),
  );
  const nearer = steps > SAFE_DISTANCE ? wayTowards(turn, creature, far) : undefined;
  return step(turn, creature, lined ?? nearer);
}
