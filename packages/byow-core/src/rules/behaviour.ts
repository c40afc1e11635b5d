import { restoreRandom, type Random } from '@sprout-arcade/random';
import { CREATURES, type Creature } from '../creatures.js';
import { DIRECTIONS, nearestTo, stepFrom, stepsBetween } from '../map/direction.js';
import { cellOf } from '../map/grid.js';
import { flood, pathBack, type Flood } from '../map/search.js';
import { activeHero, isInSight, type State } from '../state.js';
import type { Position } from '../world.js';
import { isVacant, landBlow, tryAttack } from './combat.js';
import { isLamplit } from './lamps.js';
import type { Turn } from './turn.js';

/** In steps. Farther off a hunter loses the trail and nothing stirs, so a turn searches no more. */
const TRAIL = 20;

/** A fluttering creature is as likely to drift off as to bite. */
const FLUTTER_BITE_CHANCE = 0.5;

/** A thief stumbles under its load, or it could never be caught. */
const STUMBLE_CHANCE = 0.35;

/** What the creatures of one turn share. Each is made when first wanted, and most turns want neither. */
interface Senses {
  /** The steps from a cell to the active hero. Infinity beyond the trail. */
  readonly stepsFrom: (position: Position) => number;
  readonly random: () => Random;
}

function moodOf(state: State, creature: Creature, { stepsFrom }: Senses): Creature['mood'] {
  const { gait, smell = 0 } = CREATURES[creature.kind];
  if (gait === 'flutter' || creature.mood === 'fleeing') return creature.mood;
  if (isInSight(state, creature)) return 'hunting';
  const range = creature.mood === 'hunting' ? TRAIL : smell;
  const isNear = stepsBetween(creature, activeHero(state)) <= range && stepsFrom(creature) <= range;
  return isNear ? 'hunting' : 'idle';
}

function canEnter(state: State, creature: Creature, position: Position): boolean {
  const { shunsLight = false } = CREATURES[creature.kind];
  return isVacant(state, position) && !(shunsLight && isLamplit(state, position));
}

/** The cell that a creature wants to step to, if there is one. */
function nextCell(state: State, creature: Creature, senses: Senses): Position | undefined {
  const { stepsFrom, random } = senses;
  const { gait } = CREATURES[creature.kind];
  if (gait === 'rooted') return undefined;
  const around = DIRECTIONS.map((direction) => stepFrom(creature, direction));
  const isWayOn = (cell: Position): boolean => canEnter(state, creature, cell);
  if (gait === 'flutter') return [random().pick(around)].find(isWayOn);

  const steps = stepsFrom(creature);
  if (creature.mood === 'hunting') {
    return around.find((cell) => stepsFrom(cell) < steps && isWayOn(cell));
  }
  if (random().chance(STUMBLE_CHANCE)) return undefined;
  return around.find((cell) => stepsFrom(cell) > steps && isWayOn(cell));
}

/** One creature's go. Gives the creature after it. */
function behave(turn: Turn, before: Creature, senses: Senses): Creature {
  const { state } = turn;
  const { gait, attacks, rests, shunsLight } = CREATURES[before.kind];
  if (before.windUp) return landBlow(turn, before);
  if (before.rest > 0) return { ...before, rest: before.rest - 1 };

  const mood = moodOf(state, before, senses);
  const creature = mood === before.mood ? before : { ...before, mood };
  if (mood === 'idle' && gait !== 'flutter') return creature;
  if (shunsLight && isLamplit(state, creature)) return creature;

  const isFierce =
    gait === 'flutter' ? senses.random().chance(FLUTTER_BITE_CHANCE) : mood === 'hunting';
  for (const attack of isFierce ? attacks : []) {
    const after = tryAttack(turn, creature, attack);
    if (after) return after;
  }
  const next = nextCell(state, creature, senses);
  return next ? { ...creature, x: next.x, y: next.y, rest: rests[0] } : creature;
}

/**
 * Gives a go to each creature that is nearest to the hero who has just acted. With two players,
 * each therefore faces creatures at their own pace, and neither is bitten for the other's steps.
 */
export function moveCreatures(turn: Turn): void {
  const { state } = turn;
  const hero = activeHero(state);
  const made: { trail?: Flood; random?: Random } = {};
  const senses: Senses = {
    stepsFrom(position) {
      made.trail ??= flood(state.grid, hero, { maxSteps: TRAIL });
      const mark = made.trail.marks[cellOf(state.grid, position)];
      return mark ? mark - 1 : Infinity;
    },
    random: () => (made.random ??= restoreRandom(state.dice)),
  };

  state.creatures.forEach((creature, index) => {
    const steps = stepsBetween(creature, hero);
    if (steps > TRAIL || state.ending) return;
    if (state.heroes.some((other) => stepsBetween(creature, other) < steps)) return;
    const after = behave(turn, creature, senses);
    if (after !== creature) state.creatures = state.creatures.with(index, after);
  });
  if (made.random) state.dice = made.random.state();
}

/** The way that each hunter means to come: from itself to its hero, or to the edge of the light. */
export function huntersPaths(state: State): Position[][] {
  const { grid, creatures, heroes } = state;
  return heroes.flatMap((hero) => {
    const trail = flood(grid, hero, { maxSteps: TRAIL });
    return creatures
      .filter(({ kind, mood }) => mood === 'hunting' && CREATURES[kind].gait === 'chase')
      .filter((hunter) => nearestTo(hunter, heroes) === hero && trail.marks[cellOf(grid, hunter)])
      .map((hunter) => {
        const path = pathBack(grid, trail, cellOf(grid, hunter));
        if (!CREATURES[hunter.kind].shunsLight) return path;
        const lit = path.findIndex((cell) => isLamplit(state, cell));
        return lit < 0 ? path : path.slice(0, Math.max(lit, 1));
      });
  });
}
