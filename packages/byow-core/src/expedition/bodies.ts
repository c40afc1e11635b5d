import { CREATURES, type CreatureKind } from '../content/expedition/creatures.js';
import type { Status } from '../content/expedition/effect.js';
import type { SeedKind } from '../content/expedition/seeds.js';
import type { Attack } from '../content/expedition/species.js';
import type { Direction } from '../map/direction.js';
import type { Position } from '../world.js';

/** What the hero and creatures have in common, so that one rule serves both. A status is its turns left. */
interface BodyParts extends Position, Readonly<Record<Status, number>> {
  /** Unique on this floor. The hero's is 0. */
  readonly id: number;
  readonly health: number;
  readonly maxHealth: number;
  /** The way that it last stepped or struck. */
  readonly facing: Direction;
}

/** The player's figure on the map. */
export interface Hero extends BodyParts {
  readonly kind: 'hero';
}

/** What a creature can be doing. Unless it is hunting or fleeing, it is unaware of the hero. */
export type Mood = 'dozing' | 'idle' | 'hunting' | 'fleeing' | 'lured';

/** One creature on a floor. */
export interface Creature extends BodyParts {
  readonly kind: CreatureKind;
  readonly mood: Mood;
  /** The turns for which it will go on hunting a hero whom it cannot sense. */
  readonly memory: number;
  /** The turns that it will let pass before it acts again. */
  readonly rest: number;
  /** The turns before it can next wind up, heal or summon, and how many times it has. */
  readonly cooldown: number;
  readonly uses: number;
  /** The attack that it has wound up, which lands on the cells of `aim` when it next acts. */
  readonly windUp: Attack | null;
  readonly aim: readonly Position[];
  /** A seed that it has stolen. */
  readonly loot: SeedKind | null;
  /** Whether the player has ever seen it. */
  readonly isSpotted: boolean;
  /** Whether it came after the floor was made. If so it yields nothing, so that no one can farm it. */
  readonly isExtra: boolean;
}

/** The hero or a creature. */
export type Body = Hero | Creature;

function createBody(id: number, { x, y }: Position, health: number): BodyParts {
  const statuses = { asleep: 0, stunned: 0, frozen: 0, held: 0, burning: 0, drowsy: 0 };
  return { id, x, y, health, maxHealth: health, facing: 'south', ...statuses };
}

/** A hero in full health. */
export function createHero(at: Position, health: number): Hero {
  return { kind: 'hero', ...createBody(0, at, health) };
}

/** A creature that has noticed no one, with a share of its kind's health. */
export function createCreature(id: number, kind: CreatureKind, at: Position, share = 1): Creature {
  return {
    kind,
    ...createBody(id, at, Math.round(CREATURES[kind].traits.maxHealth * share)),
    mood: 'idle',
    memory: 0,
    rest: 0,
    cooldown: 0,
    uses: 0,
    windUp: null,
    aim: [],
    loot: null,
    isSpotted: false,
    isExtra: false,
  };
}

/** A copy of a creature. Naming each field gives all copies one shape, and is several times as fast as a spread. */
export function copyCreature(from: Creature): Creature {
  return {
    kind: from.kind,
    id: from.id,
    x: from.x,
    y: from.y,
    health: from.health,
    maxHealth: from.maxHealth,
    facing: from.facing,
    asleep: from.asleep,
    stunned: from.stunned,
    frozen: from.frozen,
    held: from.held,
    burning: from.burning,
    drowsy: from.drowsy,
    mood: from.mood,
    memory: from.memory,
    rest: from.rest,
    cooldown: from.cooldown,
    uses: from.uses,
    windUp: from.windUp,
    aim: from.aim,
    loot: from.loot,
    isSpotted: from.isSpotted,
    isExtra: from.isExtra,
  };
}

/** Whether a body is losing its turns. */
export function isHelpless({ asleep, stunned, frozen }: Body): boolean {
  return asleep > 0 || stunned > 0 || frozen > 0;
}

/** Whether a body is one of the guardians. */
export function isGuardian({ kind }: Pick<Body, 'kind'>): boolean {
  return kind !== 'hero' && CREATURES[kind].tier === 'guardian';
}
