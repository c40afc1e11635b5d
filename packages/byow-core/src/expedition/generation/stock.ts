import type { Random } from '@sprout-arcade/random';
import { kindsOf } from '../../content/definition.js';
import { CHARMS } from '../../content/expedition/charms.js';
import { CREATURES, type CreatureKind } from '../../content/expedition/creatures.js';
import { THINGS, type ThingKind } from '../../content/expedition/things.js';
import { positionOf } from '../../map/grid.js';
import { createCreature, type Creature, type Mood } from '../bodies.js';
import { spreadFrom } from '../rules/ground.js';
import { SEED_DRAW } from '../rules/harm.js';
import type { Thing } from '../state.js';
import { terrainIn } from '../tiles.js';
import { FLOOR_SIZE, growPatch } from './plan.js';

/** The size of the patch that is grown for a lurker to wait in. */
const LURKING_PATCH = 14;
/** How many cells near a group's middle its members are spread over. */
const GROUP_SPREAD = 8;

/** The things and creatures of a floor that is being filled. No two share a cell. */
export class Stock {
  readonly things: Thing[] = [];
  readonly creatures: Creature[] = [];
  readonly #taken = new Set<number>();
  readonly #ground: Uint8Array;
  readonly #random: Random;
  /** The share of their kind's health that creatures have. */
  readonly #health: number;

  constructor(ground: Uint8Array, random: Random, health: number) {
    this.#ground = ground;
    this.#random = random;
    this.#health = health;
  }

  /** Whether a cell is harmless ground that holds nothing yet. */
  isFree(cell: number): boolean {
    const { isSoil, kind } = terrainIn(this.#ground, cell);
    return (isSoil === true || kind === 'water') && !this.#taken.has(cell);
  }

  /** Keeps a cell clear. */
  reserve(cell: number): void {
    this.#taken.add(cell);
  }

  /** One of some cells that is free, at random. */
  pickFree(cells: readonly number[]): number | undefined {
    const first = this.#random.int(0, Math.max(cells.length - 1, 0));
    return cells
      .slice(first)
      .concat(cells.slice(0, first))
      .find((cell) => this.isFree(cell));
  }

  /** Puts a thing on a cell, if there is one. A seed's kind and a shrine's charms are drawn here. */
  put(kind: ThingKind, cell: number | undefined, details: Partial<Thing> = {}): void {
    if (cell === undefined) return;
    this.reserve(cell);
    this.things.push({
      kind,
      ...positionOf(FLOOR_SIZE, cell),
      isSeen: false,
      ...(kind === 'seed' && { seed: this.#random.pick(SEED_DRAW), count: 1 }),
      ...(THINGS[kind].offers ? { charms: this.#random.shuffle(kindsOf(CHARMS)) } : {}),
      ...details,
    });
  }

  /** Puts one creature on a cell. */
  settle(kind: CreatureKind, cell: number, mood: Mood, share = 1): void {
    const id = this.creatures.length + 1;
    const creature = createCreature(id, kind, positionOf(FLOOR_SIZE, cell), share * this.#health);
    this.reserve(cell);
    this.creatures.push({ ...creature, mood: CREATURES[kind].lurksIn ? 'idle' : mood });
  }

  /** Puts a pack of one kind on and around a cell. A lurker gets its patch of grass or water. */
  settleGroup(kind: CreatureKind, middle: number, mood: Mood): void {
    const { pack = 1, lurksIn } = CREATURES[kind];
    let left = GROUP_SPREAD;
    const near = spreadFrom(FLOOR_SIZE.width, [middle], (cell) => this.isFree(cell) && left-- > 0);
    for (const cell of [...near].filter((each) => this.isFree(each)).slice(0, pack)) {
      if (lurksIn) growPatch(this.#ground, cell, lurksIn, LURKING_PATCH, this.#random);
      this.settle(kind, cell, mood);
    }
  }
}
