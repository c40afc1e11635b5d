import { CREATURES } from '../content/expedition/creatures.js';
import { THINGS } from '../content/expedition/things.js';
import { directionTo, stepsBetween } from '../map/direction.js';
import { bordersUnknown, cellOf, isWithin, OPEN, SOLID, type Grid } from '../map/grid.js';
import { flood, pathBack } from '../map/search.js';
import { isSameCell, type Position } from '../world.js';
import { isHelpless } from './bodies.js';
import type { Refusal, RunEvent } from './events.js';
import { catchingCells } from './rules/clouds.js';
import { isWanted } from './rules/gathering.js';
import { thingAtHand } from './rules/hero.js';
import { isShown } from './rules/senses.js';
import type { Beat } from './rules/turn.js';
import { perform, refused, type Progress, type Run } from './run.js';

import { VISIBLE, type State } from './state.js';
import { CODES } from './tiles.js';

// Travel is not a rule. It chooses steps from what the player knows, and only those steps are logged.

/** One command never walks farther than this. */
const MOST_STEPS = 150;
const ALARMS: readonly RunEvent['type'][] = [
  'spotted',
  'found',
  'aimed',
  'dusk',
  'offered',
  'entered',
  'ended',
];

/** The cells in sight that have fire or spores, or are about to catch fire. */
function cloudsOf(state: State): number[] {
  const { fire, spores, sight } = state;
  if (fire.size + spores.size === 0) return [];
  return [...fire.keys(), ...spores.keys(), ...catchingCells(state)].filter(
    (cell) => sight[cell] === VISIBLE,
  );
}

function isImperilled(state: State): boolean {
  return cloudsOf(state).includes(cellOf(state.grid, state.hero));
}

/** The cells that a walk keeps off: those of clouds, and of known traps, thorns and creatures. */
function dangersOf(state: State): number[] {
  const { grid, things, remembered, creatures } = state;
  const cells = cloudsOf(state);
  for (const thing of things)
    if (thing.isSeen && THINGS[thing.kind].trap) cells.push(cellOf(grid, thing));
  for (const creature of creatures) {
    // A sleeper is still where it was seen. Were it forgotten, a walk would turn back to it for ever.
    const isKnown = (creature.isSpotted && creature.mood === 'dozing') || isShown(state, creature);
    if (isKnown) cells.push(cellOf(grid, creature));
  }

  for (let cell = remembered.indexOf(CODES.thorns); cell >= 0;) {
    cells.push(cell);
    cell = remembered.indexOf(CODES.thorns, cell + 1);
  }
  return cells;
}

type Goal = (cell: number) => boolean;

/**
 * The way to the first kind of goal that can be reached safely, or else through dangers. It is in reverse
 * order, so the next step is its last cell.
 */
function routeTo(state: State, grid: Grid, ...goals: Goal[]): Position[] | null {
  const safe = { ...grid, cells: grid.cells.slice() };
  for (const cell of dangersOf(state)) safe.cells[cell] = SOLID;
  for (const each of [safe, grid]) {
    for (const isGoal of goals) {
      const found = flood(each, state.hero, { isGoal });
      if (found.goal !== null) return pathBack(each, found, found.goal).slice(0, -1);
    }
  }
  return null;
}

/** Whether a creature in sight is coming for the hero. */
function isHunted(state: State): boolean {
  return state.creatures.some((creature) => {
    if (creature.mood !== 'hunting' || !isShown(state, creature)) return false;
    const { gait } = CREATURES[creature.kind];
    return (
      creature.windUp !== null || (gait !== 'rooted' && gait !== 'swims' && !isHelpless(creature))
    );
  });
}

function isInterrupted({ state, events }: Beat): boolean {
  const isAlarming = (event: RunEvent): boolean =>
    ALARMS.includes(event.type) ||
    ('who' in event && event.who === 'hero' && event.type !== 'healed');
  return events.some(isAlarming) || isHunted(state) || isImperilled(state);
}

/** Walks a route, which is planned again whenever more is known, until something needs the player. */
function follow(from: Run, plan: (state: State) => Position[] | null, failure: Refusal): Progress {
  const beats: Beat[] = [];
  let run = from;
  let route = plan(run.state);
  while (beats.length < MOST_STEPS) {
    const { state } = run;
    const next = route?.pop();
    const direction = next && directionTo(state.hero, next);
    if (!direction) break;
    const cell = cellOf(state.grid, next);
    // Fire and spores soon pass, so a walk waits for them. Other dangers are for the player to judge.
    const waits = cloudsOf(state).includes(cell) && !isImperilled(state) && !isHunted(state);
    if (!waits && dangersOf(state).includes(cell)) {
      return beats.length > 0 ? { run, beats } : refused(run, 'danger-ahead');
    }
    const step = perform(run, waits ? { type: 'wait' } : { type: 'step', direction });
    if (step.run === run) return beats.length > 0 ? { run, beats } : step;
    beats.push(...step.beats);
    run = step.run;
    if (step.beats.some(isInterrupted) || !(waits || isSameCell(run.state.hero, next))) break;
    if (waits || run.state.known !== state.known || route?.length === 0) route = plan(run.state);
  }
  return beats.length > 0 ? { run, beats } : refused(run, failure);
}

/** The way to the nearest pickup or unexplored edge, or else to the exit. It enters no set piece unasked. */
function planExploring(state: State): Position[] | null {
  const { known, things, zones, hero } = state;
  const here = cellOf(known, hero);
  const pickups: number[] = [];
  const exits: number[] = [];
  for (const thing of things) {
    if (!thing.isSeen) continue;
    if (isWanted(state, thing)) pickups.push(cellOf(known, thing));
    if (thing.kind === 'stairs' || thing.kind === 'lastSeed') exits.push(cellOf(known, thing));
  }
  const isGoal = (cell: number): boolean =>
    cell !== here &&
    (zones[cell] === 0 || zones[cell] === zones[here]) &&
    (bordersUnknown(known, cell) || pickups.includes(cell));
  return routeTo(state, known, isGoal, (cell) => exits.includes(cell));
}

/** Walks on until something comes into sight. When nothing is left to see, it walks to the exit. */
export function explore(run: Run): Progress {
  if (run.state.ending) return { run, beats: [] };
  return isHunted(run.state)
    ? refused(run, 'creature-near')
    : follow(run, planExploring, 'explored');
}

/** The known ground, and the ground in the hero's line of sight, which joins it to what is lit afar. */
function walkableOf({ known, grid, sight }: State): Grid {
  return {
    ...known,
    cells: known.cells.map((is, cell) => (sight[cell] === 0 ? is : (grid.cells[cell] ?? is))),
  };
}

/**
 * Does what a click on a cell asks. Beside the hero it is one step or blow, whatever is there. On the hero
 * it uses what is underfoot, or waits. Farther off it is a walk, which in a fight is one step.
 */
export function walkTo(run: Run, target: Position): Progress {
  const { state } = run;
  const { hero, grid } = state;
  if (state.ending) return { run, beats: [] };
  if (!isWithin(grid, target)) return refused(run, 'no-path');
  if (isSameCell(hero, target)) {
    const thing = thingAtHand(state);
    return perform(run, { type: thing && isSameCell(thing, hero) ? 'use' : 'wait' });
  }
  const direction = stepsBetween(hero, target) === 1 && directionTo(hero, target);
  if (direction) return perform(run, { type: 'step', direction });

  const goal = cellOf(grid, target);
  if (!run.showsAll && state.remembered[goal] === 0) return refused(run, 'no-path');
  // A walk to a creature, a gate or a danger ends beside it.
  const stopsShort = grid.cells[goal] !== OPEN || dangersOf(state).includes(goal);
  const isBeside = (cell: number): boolean => [1, grid.width].includes(Math.abs(cell - goal));
  const isGoal = stopsShort ? isBeside : (cell: number): boolean => cell === goal;
  const plan = (now: State): Position[] | null =>
    routeTo(now, run.showsAll ? now.grid : now.known, isGoal) ??
    routeTo(now, walkableOf(now), isGoal);
  return follow(run, plan, 'no-path');
}
