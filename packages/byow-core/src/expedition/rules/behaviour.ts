import { CREATURES } from '../../content/expedition/creatures.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { THINGS } from '../../content/expedition/things.js';
import { DIRECTIONS, stepFrom, stepsBetween } from '../../map/direction.js';
import { cellOf } from '../../map/grid.js';
import { flood } from '../../map/search.js';
import { findAt } from '../../things.js';
import type { Position } from '../../world.js';
import { isGuardian, isHelpless, type Body, type Creature } from '../bodies.js';
import type { State } from '../state.js';
import { landAttack, tryPower } from './attacks.js';
import { settle } from './blooms.js';
import { bite } from './combat.js';
import { canEnter, keepAway, step, wayFrom, wayTowards, type Distances } from './gaits.js';
import { switchLamp, terrainAt } from './ground.js';
import { heal, MEMORY, report } from './harm.js';
import { isHeroHidden, isHeroLit, sensesHero } from './senses.js';
import { diceOf, subjectOf, type Draft, type Turn } from './turn.js';

/** In steps. Idle creatures farther from the hero stand still, and no search goes farther. */
const ACTIVE_RANGE = 16;
/** In steps. A creature that notices the hero alerts those this near, and a snuffer reaches this far. */
const CALL_RANGE = 3;
/** The chance that an idle creature takes a step. */
const WANDER_CHANCE = 0.3;
/** The chance that a fleeing thief loses its step. Without it, a thief could never be caught. */
const STUMBLE_CHANCE = 0.35;

/** The distances to a goal, which are worked out on first use, as most turns need none. */
function distancesTo({ grid }: State, { x, y }: Position, maxSteps: number): Distances {
  let marks: Uint16Array | undefined;
  return (at) => {
    marks ??= flood(grid, { x, y }, { maxSteps }).marks;
    const mark = marks[cellOf(grid, at)];
    return mark ? mark - 1 : Infinity;
  };
}

/** Counts down the statuses that take turns away, and says whether this turn is lost to one. */
export function loseTurn(body: Draft<Body>): boolean {
  if (!isHelpless(body)) return false;
  body.asleep = Math.max(body.asleep - 1, 0);
  body.stunned = Math.max(body.stunned - 1, 0);
  body.frozen = Math.max(body.frozen - 1, 0);
  return true;
}

function alert(turn: Turn, caller: Creature): void {
  report(turn, caller, { type: 'noticed', ...subjectOf(caller) });
  for (const creature of turn.state.creatures) {
    const isUnaware = creature.mood === 'idle' || creature.mood === 'dozing';
    const hears = stepsBetween(creature, caller) <= CALL_RANGE && !CREATURES[creature.kind].lurksIn;
    if (creature !== caller && !(isUnaware && hears)) continue;
    creature.mood = 'hunting';
    creature.memory = MEMORY;
  }
}

/** Lets a hunter keep the hero in mind, or lose track. Says whether it is still hunting. */
function keepTrack(turn: Turn, creature: Draft<Creature>): boolean {
  const { state } = turn;
  const isDrawnOff = CREATURES[creature.kind].seeksLight && !isHeroLit(state);
  if (sensesHero(state, creature)) creature.memory = MEMORY;
  else creature.memory = isDrawnOff || isHeroHidden(state) ? 0 : creature.memory - 1;
  if (creature.memory > 0) return true;
  creature.mood = 'idle';
  report(turn, creature, { type: 'lost-track', ...subjectOf(creature) });
  return false;
}

function hunt(turn: Turn, creature: Draft<Creature>, far: Distances): void {
  const { state } = turn;
  const { gait, traits, snuffs } = CREATURES[creature.kind];
  const isBeside = (): boolean => stepsBetween(creature, state.hero) === 1 && traits.strength > 0;
  const lamp =
    snuffs &&
    state.things.find((it) => it.kind === 'lamp' && stepsBetween(it, creature) <= CALL_RANGE);
  if (lamp) switchLamp(turn, lamp, false);

  if (tryPower(turn, creature)) return;
  if (gait === 'keepsAway' && keepAway(turn, creature, far)) return;
  if (isBeside()) {
    bite(turn, creature);
    return;
  }
  if (gait === 'keepsAway' || !step(turn, creature, wayTowards(turn, creature, far))) return;
  if (gait !== 'fast' || creature.health <= 0 || isHelpless(creature)) return;
  if (isBeside()) bite(turn, creature);
  else step(turn, creature, wayTowards(turn, creature, far));
}

/** An idle creature keeps to ground that it knows to be safe, and stays in its room. */
function wander(turn: Turn, creature: Draft<Creature>): void {
  const { state } = turn;
  if (CREATURES[creature.kind].lurksIn || isGuardian(creature)) return;
  if (stepsBetween(creature, state.hero) > ACTIVE_RANGE || !diceOf(turn).chance(WANDER_CHANCE))
    return;
  const way = diceOf(turn).pick(DIRECTIONS);
  const to = stepFrom(creature, way);
  const thing = findAt(state.things, to);
  const isSafe = terrainAt(state, to).isSoil && !(thing && THINGS[thing.kind].trap);
  if (isSafe && canEnter(turn, creature, to)) step(turn, creature, way);
}

/** The distances to the newest honey flower, if there is one. */
export function distancesToHoney(state: State): Distances | null {
  const flower = state.things.findLast(({ kind }) => kind === 'honey');
  return flower ? distancesTo(state, flower, FIGURES.honeyRange + 1) : null;
}

/** Whether honey draws a creature. One that is wounded and at close quarters fights on. */
export function isDrawnBy(honey: Distances, creature: Creature, hero: Position): boolean {
  const isAngry = creature.mood === 'hunting' && creature.health < creature.maxHealth;
  return (
    honey(creature) <= FIGURES.honeyRange &&
    !isGuardian(creature) &&
    !(isAngry && stepsBetween(creature, hero) === 1)
  );
}

/** Lets honey draw a creature, and says whether it did. */
function followHoney(turn: Turn, creature: Draft<Creature>, honey: Distances | null): boolean {
  const isDrawn = honey !== null && isDrawnBy(honey, creature, turn.state.hero);
  if (isDrawn) {
    creature.mood = 'lured';
    if (honey(creature) > 0) step(turn, creature, wayTowards(turn, creature, honey));
  } else if (creature.mood === 'lured') {
    creature.mood = 'idle';
  }
  return isDrawn;
}

function act(turn: Turn, creature: Draft<Creature>, far: Distances, honey: Distances | null): void {
  const { regrows, lurksIn } = CREATURES[creature.kind];
  if (regrows && creature.burning === 0) heal(turn, creature, regrows);
  if (loseTurn(creature)) return;
  if (creature.cooldown > 0) creature.cooldown--;
  if (creature.windUp) {
    landAttack(turn, creature, creature.windUp);
    return;
  }
  if (creature.rest > 0) {
    creature.rest--;
    return;
  }
  if (followHoney(turn, creature, honey)) return;

  if (creature.mood === 'fleeing') {
    const isNear = stepsBetween(creature, turn.state.hero) <= FIGURES.noticeLit;
    if (isNear && !diceOf(turn).chance(STUMBLE_CHANCE))
      step(turn, creature, wayFrom(turn, creature, far));
  } else if (creature.mood === 'hunting') {
    if (keepTrack(turn, creature)) hunt(turn, creature, far);
  } else if (sensesHero(turn.state, creature)) {
    // Noticing takes a turn, which is the player's warning. Only what lurks gives none.
    alert(turn, creature);
    if (lurksIn) hunt(turn, creature, far);
  } else if (creature.mood === 'idle') {
    wander(turn, creature);
  }
}

/** Lets each creature act, oldest first. */
export function moveCreatures(turn: Turn): void {
  const { state } = turn;
  const honey = distancesToHoney(state);
  const hasWisp = state.creatures.some(({ kind }) => CREATURES[kind].tier === 'dusk');
  const far = distancesTo(state, state.hero, hasWisp ? state.ground.length : ACTIVE_RANGE);
  for (const creature of state.creatures) {
    if (creature.health <= 0 || state.ending) continue;
    const wasHeld = creature.held > 0;
    act(turn, creature, far, honey);
    if (wasHeld && creature.held > 0) creature.held--;
    settle(turn);
  }
}
