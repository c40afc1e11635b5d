import { appleColour, type AppleColour, type Game } from '@sprout-arcade/snake-core';
import {
  createFrame,
  type Cell,
  type Frame,
  type Point,
  type Tile,
} from '@sprout-arcade/tile-renderer';
import { appleShapes, fruitShapes } from './apple-shapes.js';
import { hasCrashed, snakeShapes } from './snake-shapes.js';
import type { Scene } from './state.js';
import { TILES } from './tiles.js';

/** The light on the lawn's pale and dark squares, by day and by night. */
const LIGHTS = { light: [0xffffff, 0xedf4e6], dark: [0x4c6c8e, 0x426184] } as const;

type Lighting = keyof typeof LIGHTS;

function lawnCell(x: number, y: number, lighting: Lighting): Cell {
  return { tile: TILES.lawn, light: LIGHTS[lighting][(x + y) % 2] };
}

/** A game in tiles alone, for a back end that has only characters and colours. */
export function tileFrame(game: Game, lighting: Lighting): Frame {
  const { board, body, colours, apple } = game;
  const tiles = new Map<number, Tile>();
  const put = ({ x, y }: Point, tile: Tile): void => void tiles.set(y * board.cols + x, tile);

  if (apple) put(apple, TILES[`apple-${appleColour(apple)}`]);
  const head = TILES[`head-${hasCrashed(game) ? 'crashed' : game.direction}`];
  body.forEach((cell, index) => {
    const colour = colours[index - 1];
    put(cell, colour ? TILES[`segment-${colour}`] : head);
  });

  return createFrame(board, (x, y) => {
    const tile = tiles.get(y * board.cols + x);
    return tile ? { tile } : lawnCell(x, y, lighting);
  });
}

/** A lawn of tiles, with the apple and the moving snake drawn over it as shapes. */
export function smoothFrame(scene: Scene, lighting: Lighting): Frame {
  const shapes = [...appleShapes(scene), ...snakeShapes(scene)];
  return createFrame(scene.game.board, (x, y) => lawnCell(x, y, lighting), shapes);
}

/** One apple on one square of lawn, for the scoreboard. */
export function appleFrame(colour: AppleColour, lighting: Lighting): Frame {
  const shapes = fruitShapes({ x: 0, y: 0 }, colour, 1);
  return createFrame({ cols: 1, rows: 1 }, (x, y) => lawnCell(x, y, lighting), shapes);
}
