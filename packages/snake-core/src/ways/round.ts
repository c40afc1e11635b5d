import type { RandomState, Seed } from '@sprout-arcade/random';
import type { Apple, AppleColour } from '../apple.js';
import type { Board, Direction, Point } from '../board.js';
import type { Body, Edges } from '../game.js';
import type { Scoreboard } from '../scoreboard.js';
import type { Tile } from './tiles.js';

/** The ways to play, in the order in which they are offered. */
export const WAY_NAMES = ['standard', 'garden', 'orchard', 'peaceful', 'duel'] as const;

/** The name of a way to play. */
export type WayName = (typeof WAY_NAMES)[number];

/** The strengths of a duel's rival, weakest first. */
export const RIVALS = ['easy', 'medium', 'hard'] as const;

/** The strength of a duel's rival. */
export type Rival = (typeof RIVALS)[number];

/** Which game is played. With its moves, this settles every position. */
export interface Setup {
  readonly way: WayName;
  readonly board: Board;
  readonly edges: Edges;
  /** Null where the apples are a fixed run: in a garden, and in a replay that has no seed. */
  readonly seed: Seed | null;
  /** The id of a garden. */
  readonly garden?: string;
  /** Who steers a duel's second snake. Without it, a person does. */
  readonly rival?: Rival;
  /** The apples of a standard game that has no seed, in order. */
  readonly apples?: readonly Point[];
  /** Whether the game was taken over part of the way through, so that its score does not count. */
  readonly practice?: boolean;
}

/** What a head can run into. `body` is its own, and `snake` is the other one. */
export type Obstacle = 'wall' | 'hedge' | 'gate' | 'one-way' | 'body' | 'snake';

/** A move that could not be made. */
export interface Crash {
  readonly into: Obstacle;
  readonly direction: Direction;
}

/** One snake at one moment. */
export interface Snake {
  /** After a crash it lies where it was before that move. */
  readonly body: Body;
  /** The colour of each segment behind the head. */
  readonly colours: readonly AppleColour[];
  readonly direction: Direction;
  readonly scoreboard: Scoreboard;
  /** What its last move ran into, if anything. */
  readonly crash: Crash | null;
}

/** All that a player can see. The apples to come are not in it. */
export interface Field {
  readonly board: Board;
  readonly edges: Edges;
  /** A garden's cells in reading order, with null for grass. Other ways have none. */
  readonly tiles: readonly (Tile | null)[];
  readonly snakes: readonly [Snake, ...Snake[]];
  readonly apples: readonly Apple[];
  /** The moves made, a fatal one included. */
  readonly steps: number;
}

/** Where the next apples come from: a seed's stream, or what is left of a fixed run. */
export type Supply = { readonly random: RandomState } | { readonly run: readonly Point[] };

/** How a game stands. */
export interface Outcome {
  /** `won` means that the board is full, the garden is cleared, or a duel's target is reached. */
  readonly status: 'playing' | 'won' | 'crashed' | 'time-up';
  /** The snake that won a duel. It is null in a draw, until the end, and in other ways. */
  readonly winner: number | null;
}

/** One moment of a game played in any way, as plain data that no function here changes. */
export interface Round extends Field, Outcome {
  readonly setup: Setup;
  readonly supply: Supply;
}
