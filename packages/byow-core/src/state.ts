import type { RandomState } from '@sprout-arcade/random';
import type { Creature } from './creatures.js';
import type { Direction } from './map/direction.js';
import { cellOf, isOpen, type Grid } from './map/grid.js';
import type { Thing } from './things.js';
import type { Position, World } from './world.js';

/** One player's figure on the map. */
export interface Hero extends Position {
  /** The way that it last stepped or struck. */
  readonly facing: Direction;
}

/** What the players have. Two players share all of it, their health too. */
export interface Party {
  readonly health: number;
  readonly maxHealth: number;
  /** The damage of a blow. */
  readonly strength: number;
  /** Taken off each blow received, which still does at least 1. */
  readonly armour: number;
  readonly coins: number;
  readonly tonics: number;
  /** How many creatures have been defeated. */
  readonly defeated: number;
}

/** One moment of a game. It is never changed in place, and shares what it can with the last. */
export interface State {
  /** The floor's number, from 1 at the top. */
  readonly depth: number;
  /** How many turns have passed. */
  readonly turn: number;
  readonly world: World;
  /** The world's terrain, for sight and search. */
  readonly grid: Grid;
  /** As much of `grid` as the players have seen. */
  readonly known: Grid;
  /** The cells of `grid` that some player sees now. */
  readonly visible: readonly number[];
  readonly heroes: readonly [Hero] | readonly [Hero, Hero];
  /** Which hero acted last. */
  readonly active: 0 | 1;
  readonly party: Party;
  readonly creatures: readonly Creature[];
  readonly things: readonly Thing[];
  /** Whether the active hero is in an encounter with the thing on its cell. */
  readonly isMeeting: boolean;
  readonly ending: 'won' | 'died' | null;
  /** The direction at the top of the screen, in which W walks. */
  readonly heading: Direction;
  /** Whether line of sight is switched off. It changes what is shown, not what the rules do. */
  readonly showsAll: boolean;
  readonly showsPaths: boolean;
  /** The random stream that builds floors. Play never uses it, so a seed fixes all five. */
  readonly builder: RandomState;
  /** The random stream for creatures' choices. */
  readonly dice: RandomState;
}

/** The hero who acted last. */
export function activeHero({ heroes, active }: State): Hero {
  return heroes[active] ?? heroes[0];
}

/** Whether some player sees a cell now. */
export function isInSight({ grid, visible }: State, position: Position): boolean {
  return visible.includes(cellOf(grid, position));
}

/** The creatures that some player sees now. */
export function creaturesInSight(state: State): Creature[] {
  return state.creatures.filter((creature) => isInSight(state, creature));
}

/** The things that the players have found. */
export function knownThings({ things, known }: State): Thing[] {
  return things.filter((thing) => isOpen(known, thing));
}
