import { CREATURES, type CreatureKind } from '../../content/expedition/creatures.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { DIRECTIONS, stepFrom } from '../../map/direction.js';
import type { Position } from '../../world.js';
import { createCreature, isHelpless, type Body, type Creature } from '../bodies.js';
import type { State } from '../state.js';
import { isVacant, terrainAt } from './ground.js';
import { addOil, hurt, MEMORY, report } from './harm.js';
import { moveTo, push } from './movement.js';
import { takeSeed } from './pack.js';
import { isHeroLit, isLit } from './senses.js';
import { diceOf, isImmune, subjectOf, traitsOf, type Draft, type Turn } from './turn.js';

/** Whether a body stands in water, and neither swims nor flies. That halves its blows. */
export function isWading(state: State, body: Body): boolean {
  return terrainAt(state, body).kind === 'water' && !isImmune(state, body, 'water');
}

/** Whether a blow at a creature would be a sneak attack. */
export function isOffGuard(creature: Creature): boolean {
  return isHelpless(creature) || (creature.mood !== 'hunting' && creature.mood !== 'fleeing');
}

function strengthOf(state: State, body: Body): number {
  const { strength } = traitsOf(state, body);
  return isWading(state, body) ? Math.ceil(strength / 2) : strength;
}

/** The damage of the hero's blow at a creature. No blow misses, so a fight can be worked out beforehand. */
export function blowDamage(state: State, creature: Creature): number {
  const { traits, shunsLight } = CREATURES[creature.kind];
  const isInLight = isLit(state, creature);
  const strength = strengthOf(state, state.hero) + (isInLight ? state.traits.litStrength : 0);
  const armour = shunsLight && isInLight ? 0 : traits.armour;
  return Math.max(strength * (isOffGuard(creature) ? state.traits.sneak : 1) - armour, 1);
}

/** What a creature's damage comes to for a body, after darkness and armour. */
export function damageAgainst(state: State, body: Body, damage: number): number {
  const darkness = body.kind === 'hero' && !isHeroLit(state) ? FIGURES.darkDamage : 0;
  return Math.max(damage + darkness - traitsOf(state, body).armour, 1);
}

/** The damage of a creature's bite, as things stand. */
export function biteDamage(state: State, creature: Creature): number {
  const strength = strengthOf(state, creature);
  return strength === 0 ? 0 : damageAgainst(state, state.hero, strength);
}

/** Adds a hunting creature to the floor. */
export function spawn(turn: Turn, kind: CreatureKind, at: Position): Draft<Creature> {
  const { state } = turn;
  const creature: Draft<Creature> = {
    ...createCreature(state.nextId++, kind, at),
    mood: 'hunting',
    memory: MEMORY,
    rest: 1,
    isExtra: true,
  };
  state.creatures = [...state.creatures, creature];
  moveTo(turn, creature, at);
  return creature;
}

/** A free cell beside another, if there is one. */
export function roomBeside(turn: Turn, at: Position): Position | undefined {
  return DIRECTIONS.map((way) => stepFrom(at, way)).find((cell) => isVacant(turn, cell));
}

/** The least health that a creature can share with a new half. */
const SMALLEST_SPLIT = 6;

function split(turn: Turn, creature: Draft<Creature>): void {
  const room = roomBeside(turn, creature);
  if (!room || creature.health < SMALLEST_SPLIT || creature.frozen > 0) return;
  const half = Math.floor(creature.health / 2);
  creature.health -= half;
  report(turn, creature, { type: 'split', ...subjectOf(creature) });
  const other = spawn(turn, creature.kind, room);
  other.health = Math.min(other.health, half);
}

/** The hero's blow. */
export function strike(turn: Turn, creature: Draft<Creature>): void {
  const { state } = turn;
  const { traits, splits } = CREATURES[creature.kind];
  // Were every blow to push, whatever has to walk back would never get to bite.
  const knockback = creature.health === creature.maxHealth ? state.traits.knockback : 0;
  hurt(turn, creature, blowDamage(state, creature), 'hero', isOffGuard(creature));
  hurt(turn, state.hero, traits.prickles, creature.kind);
  if (splits) split(turn, creature);
  if (knockback > 0) push(turn, creature, state.hero, knockback);
}

function steal(turn: Turn, thief: Draft<Creature>): void {
  const slots = [...turn.state.pack.keys()].filter((slot) => turn.state.pack[slot]);
  const seed = slots.length > 0 ? takeSeed(turn, diceOf(turn).pick(slots)) : null;
  if (!seed) return;
  thief.loot = seed;
  thief.mood = 'fleeing';
  turn.events.push({ type: 'robbed', ...subjectOf(thief), seed });
}

/** A creature's bite at the hero beside it. */
export function bite(turn: Turn, creature: Draft<Creature>): void {
  const { state, events } = turn;
  const { drains = 0, snuffs, steals } = CREATURES[creature.kind];
  hurt(turn, state.hero, biteDamage(state, creature), creature.kind);
  if (state.ending) return;
  const oil = Math.min(drains, state.oil);
  if (oil > 0) {
    events.push({ type: 'drained', ...subjectOf(creature), oil });
    addOil(turn, -oil);
  }
  if (snuffs && state.isLanternLit) {
    state.isLanternLit = false;
    events.push({ type: 'lantern', change: 'snuffed' });
  }
  if (steals && !creature.loot) steal(turn, creature);
  hurt(turn, creature, state.traits.prickles, 'thorns');
}
