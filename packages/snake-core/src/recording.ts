import type { Seed } from '@sprout-arcade/random';
import { seededApples, type PlaceApple } from './apple.js';
import { MOVE_LETTERS, type Board, type Direction } from './board.js';
import { createGame, step, type Edges, type Game } from './game.js';
import type { Replay } from './replay.js';

/** A game that is written down as it is played. */
export interface Recording {
  readonly game: () => Game;
  /** Makes a move and gives the game after it. One made after the end is ignored. */
  readonly move: (direction: Direction) => Game;
  /** The move on which each apple was eaten. It is the same array until the next meal. */
  readonly meals: () => readonly number[];
  readonly replay: () => Replay;
}

/** A new game with a seed's apples, and an empty record of it. */
export function startRecording(board: Board, seed: Seed, edges: Edges = 'walls'): Recording {
  const nextApple = seededApples(seed);
  const apples: [number, number][] = [];
  const placeApple: PlaceApple = (...position) => {
    const cell = nextApple(...position);
    apples.push([cell.x, cell.y]);
    return cell;
  };
  let game = createGame(board, placeApple, edges);
  let moves = '';
  let meals: readonly number[] = [];

  function move(direction: Direction): Game {
    if (game.status !== 'playing') return game;
    game = step(game, direction, placeApple);
    moves += MOVE_LETTERS.charAt(game.direction);
    if (game.colours.length > meals.length) meals = [...meals, game.steps];
    return game;
  }

  return {
    move,
    game: () => game,
    meals: () => meals,
    replay: () => ({ board: game.board, edges, moves, apples: [...apples] }),
  };
}
