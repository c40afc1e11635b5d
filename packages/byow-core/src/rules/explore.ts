import { HEALING, isItemWith } from '../content/items.js';
import { directionTo } from '../map/direction.js';
import { bordersUnknown, cellOf } from '../map/grid.js';
import { flood, pathBack } from '../map/search.js';
import { creaturesInSight, type State } from '../state.js';
import type { Thing } from '../things.js';
import type { Position } from '../world.js';
import { move } from './hero.js';
import { beginTurn, refuse, type Beat } from './turn.js';

/** One key never walks farther than this, which bounds its cost on a vast floor. */
const MOST_STEPS = 150;

function isWorthFetching({ party }: State, { kind }: Thing): boolean {
  if (isItemWith('pickup', kind)) return true;
  return isItemWith('healing', kind) && party.maxHealth - party.health >= HEALING[kind];
}

/**
 * A path over known ground to the nearest pickup or unexplored edge, or to the exit when neither is
 * left. It is in reverse order, so the next step is its last cell.
 */
function planRoute(state: State): Position[] {
  const { known, things, heroes } = state;
  const cellsOf = (isWanted: (thing: Thing) => boolean): number[] =>
    things.filter(isWanted).map((thing) => cellOf(known, thing));
  const here = cellOf(known, heroes[0]);
  const pickups = cellsOf((thing) => isWorthFetching(state, thing));
  const exits = cellsOf(({ kind }) => kind === 'stairs' || kind === 'seed');
  const goals = [
    (cell: number) => bordersUnknown(known, cell) || (cell !== here && pickups.includes(cell)),
    (cell: number) => exits.includes(cell),
  ];
  for (const isGoal of goals) {
    const found = flood(known, heroes[0], { isGoal });
    if (found.goal !== null) return pathBack(known, found, found.goal).slice(0, -1);
  }
  return [];
}

/** Whether a walk must stop here, for the player to decide what to do. */
export function isInterrupted({ state, events }: Beat): boolean {
  const isAlarming = events.some(({ type }) => type === 'hurt' || type === 'robbed');
  return isAlarming || state.ending !== null || creaturesInSight(state).length > 0;
}

/** Walks the first player on until something comes into sight. Gives a beat for each step. */
export function explore(from: State): Beat[] {
  const beats: Beat[] = [];
  const seesCreature = creaturesInSight(from).length > 0;
  let state = from;
  let route: Position[] = [];
  while (!seesCreature && beats.length < MOST_STEPS) {
    if (route.length === 0) route = planRoute(state);
    const next = route.pop();
    const direction = next && directionTo(state.heroes[0], next);
    if (!direction) break;

    const turn = beginTurn(state);
    turn.state.active = 0;
    move(turn, direction);
    beats.push(turn);
    if (isInterrupted(turn) || turn.events.some(({ type }) => type === 'spotted')) break;
    // A route is the best one only until more of the floor is known.
    if (turn.state.known !== state.known) route = [];
    state = turn.state;
  }
  if (beats.length > 0) return beats;

  const turn = beginTurn(from);
  refuse(turn, seesCreature ? 'creature-near' : 'explored');
  return [turn];
}
