import { FIGURES } from '../../content/expedition/figures.js';
import { isInRadius, stepFrom, stepsBetween, type Direction } from '../../map/direction.js';
import { cellOf, isWithin } from '../../map/grid.js';
import { findAt } from '../../things.js';
import { isSameCell, type Position } from '../../world.js';
import type { Refusal } from '../events.js';
import type { State, Thing } from '../state.js';
import { bloom } from './blooms.js';
import { strike } from './combat.js';
import { descend } from './floors.js';
import { arrive, isGuarded, isWanted } from './gathering.js';
import { dropThing, setTerrain, springAt, switchLamp, terrainAt } from './ground.js';
import { moveTo } from './movement.js';
import { takeSeed } from './pack.js';
import { isShown, isVisible } from './senses.js';
import { record, refuse, type Turn } from './turn.js';

// Each of these actions says whether it took a turn.

function unlock(turn: Turn, gate: Position): boolean {
  const { state, events } = turn;
  if (state.keys === 0) return refuse(turn, 'locked');
  state.keys--;
  setTerrain(turn, cellOf(state.grid, gate), 'door');
  events.push({ type: 'unlocked' });
  return true;
}

/** Steps one way, or strikes the creature there, or unlocks the gate there. */
export function move(turn: Turn, direction: Direction): boolean {
  const { state, events } = turn;
  const { hero } = state;
  const to = stepFrom(hero, direction);
  const { kind, isSolid } = terrainAt(state, to);
  const creature = findAt(state.creatures, to);
  hero.facing = direction;
  if (kind === 'gate') return unlock(turn, to);
  if (isSolid) return refuse(turn, 'blocked');
  if (creature) {
    strike(turn, creature);
  } else if (hero.held > 0) {
    events.push({ type: 'struggled' });
  } else {
    events.push({ type: 'moved', direction, terrain: kind });
    moveTo(turn, hero, to);
    arrive(turn);
  }
  return true;
}

/** Lights the lantern, or shutters it. It takes no time, so light is a choice that every turn offers. */
export function switchLantern(turn: Turn): false {
  const { state, events } = turn;
  if (state.oil === 0) return refuse(turn, 'no-oil');
  state.isLanternLit = !state.isLanternLit;
  if (state.isLanternLit) state.oil = Math.max(state.oil - FIGURES.lightingOil, 1);
  events.push({ type: 'lantern', change: state.isLanternLit ? 'lit' : 'shuttered' });
  return false;
}

/** What `use` would work on: something underfoot, or else a lamp within a step. */
export function thingAtHand(state: State): Thing | undefined {
  const { things, hero } = state;
  const here = findAt(things, hero);
  if (here && (here.kind === 'stairs' || here.kind === 'lastSeed' || isWanted(state, here)))
    return here;
  return things.find(
    (thing) =>
      (thing.kind === 'lamp' || thing.kind === 'darkLamp') && stepsBetween(thing, hero) <= 1,
  );
}

/** Goes down the stairs, takes what is underfoot, or switches a lamp. */
export function use(turn: Turn): boolean {
  const thing = thingAtHand(turn.state);
  if (!thing) return refuse(turn, 'nothing-here');
  const { kind } = thing;
  if (kind === 'lastSeed' && isGuarded(turn.state)) return refuse(turn, 'guarded');
  if (kind === 'stairs') descend(turn);
  else if (kind === 'lamp' || kind === 'darkLamp') switchLamp(turn, thing, kind === 'darkLamp');
  else arrive(turn);
  return kind !== 'stairs';
}

/** A seed of the pack, and where it is to go. */
export interface Cast {
  readonly type: 'throw' | 'plant';
  /** From 0. */
  readonly slot: number;
  readonly at: Position;
}

/** Why a seed cannot be thrown or planted, or null if it can. It gives away nothing that is hidden. */
export function findCastFault(state: State, { type, slot, at }: Cast): Refusal | null {
  const { hero, pack, traits, grid, things, creatures } = state;
  if (!pack[slot]) return 'empty-slot';
  if (!isWithin(grid, at) || !isVisible(state, at)) return 'out-of-sight';
  const { isSolid, isOpaque, isSoil } = terrainAt(state, at);
  if (isSolid && isOpaque) return 'blocked';
  if (type === 'throw') return isInRadius(hero, at, traits.range) ? null : 'out-of-range';
  if (stepsBetween(hero, at) > FIGURES.plantRange) return 'out-of-range';
  const creature = findAt(creatures, at);
  const isTaken = findAt(things, at)?.isSeen === true || (creature && isShown(state, creature));
  return isSoil && !isTaken ? null : 'cannot-plant';
}

/** Throws a seed, which blooms at once, or plants it, to bloom with more power when a creature comes. */
export function cast(turn: Turn, action: Cast): boolean {
  const { state, events } = turn;
  const fault = findCastFault(state, action);
  const seed = fault ? null : takeSeed(turn, action.slot);
  if (!seed) return refuse(turn, fault ?? 'empty-slot');
  const at = { x: action.at.x, y: action.at.y };
  const from = { x: state.hero.x, y: state.hero.y };
  const { seedsUsed } = state.tally;
  record(turn, { seedsUsed: { ...seedsUsed, [seed]: (seedsUsed[seed] ?? 0) + 1 } });
  events.push({ type: action.type === 'throw' ? 'thrown' : 'planted', seed, at });
  if (action.type === 'throw') {
    bloom(turn, seed, at, false);
  } else {
    // Digging sets off a trap that was hidden there.
    springAt(turn, at);
    dropThing(turn, { kind: 'sprout', seed, ...at });
  }
  if (!isSameCell(from, state.hero)) arrive(turn);
  return true;
}
