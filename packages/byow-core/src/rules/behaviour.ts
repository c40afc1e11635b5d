import { restoreRandom, type Random } from '@sprout-arcade/random';
import { CREATURES } from '../content/creatures.js';
import type { Creature } from '../creatures.js';
import { DIRECTIONS, nearestTo, stepFrom, stepsBetween } from '../map/direction.js';
import { cellOf } from '../map/grid.js';
import { flood, pathBack, type Flood } from '../map/search.js';
import { activeHero, isInSight, type State } from '../state.js';
import type { Position } from '../world.js';
import { isVacant, landBlow, tryAttack } from './combat.js';
import { isLamplit } from './lamps.js';
import type { Turn } from './turn.js';

/** In steps. Creatures farther from the hero neither hunt nor move, which bounds a turn's search. */
const CHASE_RANGE = 20;

/** A fluttering creature is as likely to drift off as to bite. */
const FLUTTER_BITE_CHANCE = 0.5;

/** The chance that a fleeing thief loses its step. Without it, a thief could never be caught. */
const STUMBLE_CHANCE = 0.35;

/** What all creatures share in one turn. Each is computed on first use, as most turns need neither. */
interface TurnContext {
  /** The steps from a cell to the active hero. Infinity beyond `CHASE_RANGE`. */
  readonly stepsFrom: (position: Position) => number;
  readonly random: () => Random;
}

function moodOf(state: State, creature: Creature, { stepsFrom }: TurnContext): Creature['mood'] {
  const { gait, smell = 0 } = CREATURES[creature.kind];
  if (gait === 'flutter' || creature.mood === 'fleeing') return creature.mood;
  if (isInSight(state, creature)) return 'hunting';
  const range = creature.mood === 'hunting' ? CHASE_RANGE : smell;
  const isNear = stepsBetween(creature, activeHero(state)) <= range && stepsFrom(creature) <= range;
  return isNear ? 'hunting' : 'idle';
}

function canEnter(state: State, creature: Creature, position: Position): boolean {
  const { shunsLight = false } = CREATURES[creature.kind];
  return isVacant(state, position) && !(shunsLight && isLamplit(state, position));
}

/** The cell that a creature wants to step to, if there is one. */
function nextCell(state: State, creature: Creature, context: TurnContext): Position | undefined {
  const { stepsFrom, random } = context;
  const { gait } = CREATURES[creature.kind];
  if (gait === 'rooted') return undefined;
  const around = DIRECTIONS.map((direction) => stepFrom(creature, direction));
  const isFree = (cell: Position): boolean => canEnter(state, creature, cell);
  if (gait === 'flutter') return [random().pick(around)].find(isFree);

  const steps = stepsFrom(creature);
  if (creature.mood === 'hunting') {
    return around.find((cell) => stepsFrom(cell) < steps && isFree(cell));
  }
  if (random().chance(STUMBLE_CHANCE)) return undefined;
  return around.find((cell) => stepsFrom(cell) > steps && isFree(cell));
}

/** Plays one creature's turn, and returns the creature as it is afterwards. */
function takeTurn(turn: Turn, before: Creature, context: TurnContext): Creature {
  const { state } = turn;
  const { gait, attacks, rests, shunsLight } = CREATURES[before.kind];
  if (before.windUp) return landBlow(turn, before);
  if (before.rest > 0) return { ...before, rest: before.rest - 1 };

  const mood = moodOf(state, before, context);
  const creature = mood === before.mood ? before : { ...before, mood };
  if (mood === 'idle' && gait !== 'flutter') return creature;
  if (shunsLight && isLamplit(state, creature)) return creature;

  const wantsToAttack =
    gait === 'flutter' ? context.random().chance(FLUTTER_BITE_CHANCE) : mood === 'hunting';
  for (const attack of wantsToAttack ? attacks : []) {
    const after = tryAttack(turn, creature, attack);
    if (after) return after;
  }
  const next = nextCell(state, creature, context);
  return next ? { ...creature, x: next.x, y: next.y, rest: rests[0] } : creature;
}

/**
 * Lets each creature act whose nearest hero is the one who has just acted. With two players,
 * each therefore faces creatures at their own pace, and neither is bitten for the other's steps.
 */
export function moveCreatures(turn: Turn): void {
  const { state } = turn;
  const hero = activeHero(state);
  const cache: { distances?: Flood; random?: Random } = {};
  const context: TurnContext = {
    stepsFrom(position) {
      cache.distances ??= flood(state.grid, hero, { maxSteps: CHASE_RANGE });
      const mark = cache.distances.marks[cellOf(state.grid, position)];
      return mark ? mark - 1 : Infinity;
    },
    random: () => (cache.random ??= restoreRandom(state.dice)),
  };

  state.creatures.forEach((creature, index) => {
    const steps = stepsBetween(creature, hero);
    if (steps > CHASE_RANGE || state.ending) return;
    if (state.heroes.some((other) => stepsBetween(creature, other) < steps)) return;
    const after = takeTurn(turn, creature, context);
    if (after !== creature) state.creatures = state.creatures.with(index, after);
  });
  if (cache.random) state.dice = cache.random.state();
}

/** Each hunter's path to its nearest hero. For one that shuns light, it ends where lamplight begins. */
export function huntersPaths(state: State): Position[][] {
  const { grid, creatures, heroes } = state;
  return heroes.flatMap((hero) => {
    const distances = flood(grid, hero, { maxSteps: CHASE_RANGE });
    return creatures
      .filter(({ kind, mood }) => mood === 'hunting' && CREATURES[kind].gait === 'chase')
      .filter(
        (hunter) => nearestTo(hunter, heroes) === hero && distances.marks[cellOf(grid, hunter)],
      )
      .map((hunter) => {
        const path = pathBack(grid, distances, cellOf(grid, hunter));
        if (!CREATURES[hunter.kind].shunsLight) return path;
        const lit = path.findIndex((cell) => isLamplit(state, cell));
        return lit < 0 ? path : path.slice(0, Math.max(lit, 1));
      });
  });
}
