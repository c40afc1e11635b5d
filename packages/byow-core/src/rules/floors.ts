import { createRandom, restoreRandom, type Random } from '@sprout-arcade/random';
import { buildFloor } from '../generation/populate.js';
import { positionOf } from '../map/grid.js';
import { flood } from '../map/search.js';
import type { Party, State } from '../state.js';
import type { Size } from '../world.js';
import { isVacant } from './combat.js';
import { updateVisibility } from './visibility.js';
import { beginTurn, gain, type Turn } from './turn.js';

const NEW_PARTY: Party = {
  health: 24,
  maxHealth: 24,
  strength: 3,
  armour: 0,
  coins: 0,
  tonics: 1,
  defeated: 0,
};

/** The health regained by a rest on the stairs. */
const STAIRS_HEALING = 6;

/** The parts of a state that are replaced on each new floor. */
type Arrival = Pick<
  State,
  | 'depth'
  | 'world'
  | 'grid'
  | 'known'
  | 'heroes'
  | 'active'
  | 'things'
  | 'creatures'
  | 'builder'
  | 'dice'
>;

function arriveOn(depth: number, size: Size, random: Random): Arrival {
  const { world, grid, start, things, creatures } = buildFloor(size, depth, random);
  const { width, height } = size;
  return {
    depth,
    world,
    grid,
    things,
    creatures,
    known: { width, height, cells: new Uint8Array(width * height) },
    heroes: [{ x: start.x, y: start.y, facing: 'south' }],
    active: 0,
    dice: random.state(),
    builder: random.state(),
  };
}

/** The first moment of the game that belongs to a seed. */
export function firstState(seed: bigint, size: Size): State {
  const turn = beginTurn({
    turn: 0,
    visible: [],
    party: NEW_PARTY,
    isMeeting: false,
    ending: null,
    heading: 'north',
    showsAll: false,
    showsPaths: false,
    ...arriveOn(1, size, createRandom(seed)),
  });
  updateVisibility(turn);
  return turn.state;
}

/** Puts the second player on the free cell nearest to the first. */
export function addPartner({ state }: Turn): void {
  const { grid, heroes } = state;
  const isGoal = (cell: number): boolean => isVacant(state, positionOf(grid, cell));
  const { goal } = flood(grid, heroes[0], { isGoal });
  if (goal !== null) state.heroes = [heroes[0], { ...positionOf(grid, goal), facing: 'south' }];
}

/** Takes every player down to a new floor. There is no way back. */
export function descend(turn: Turn): void {
  const { state, events } = turn;
  const hasPartner = state.heroes.length > 1;
  Object.assign(state, arriveOn(state.depth + 1, state.world, restoreRandom(state.builder)));
  if (hasPartner) addPartner(turn);
  gain(turn, { health: STAIRS_HEALING });
  events.push({ type: 'descended', depth: state.depth });
  updateVisibility(turn);
}
