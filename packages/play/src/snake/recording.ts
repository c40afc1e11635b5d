import {
  createGame,
  seededApples,
  step,
  type Direction,
  type Game,
  type PlaceApple,
  type Replay,
} from '@sprout-arcade/snake-core';
import { boardOf } from './settings.js';
import type { Setup } from './setup.js';

/** A game that is written down as it is played. */
export interface Recording {
  readonly game: () => Game;
  readonly move: (direction: Direction) => Game;
  /** The move on which each apple was eaten. It is the same array until the next meal. */
  readonly meals: () => readonly number[];
  readonly replay: () => Replay;
}

/** A new game, and an empty record of it. */
export function startRecording({ size, edges, seed }: Setup): Recording {
  const nextApple = seededApples(seed);
  const apples: [number, number][] = [];
  const placeApple: PlaceApple = (board, body) => {
    const cell = nextApple(board, body);
    apples.push([cell.x, cell.y]);
    return cell;
  };
  let game = createGame(boardOf(size), placeApple, edges);
  let moves = '';
  let meals: readonly number[] = [];

  function move(direction: Direction): Game {
    game = step(game, direction, placeApple);
    moves += 'LURD'.charAt(game.direction);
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
