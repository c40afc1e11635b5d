import type { AppleColour } from '@sprout-arcade/snake-core';
import {
  createFrame,
  defineTiles,
  type Cell,
  type Frame,
  type Shape,
} from '@sprout-arcade/tile-renderer';
import { appleShapes, fruitShapes } from './apple-shapes.js';
import { cycleShapes, NO_OVERLAY, routeShapes, type Overlay } from './overlay.js';
import { GRASS, INK } from './palette.js';
import { snakeShapes } from './snake-shapes.js';
import type { Scene } from './state.js';
import { wrapShapes } from './wrapping.js';

const TILES = defineTiles({
  lawn: { character: ' ', description: 'lawn', foreground: INK, background: GRASS },
});

/** The light on the lawn's pale and dark squares, by day and by night. */
const LIGHTS = { light: [0xffffff, 0xedf4e6], dark: [0x4c6c8e, 0x426184] } as const;

type Lighting = keyof typeof LIGHTS;

function lawnCell(x: number, y: number, lighting: Lighting): Cell {
  return { tile: TILES.lawn, light: LIGHTS[lighting][(x + y) % 2] };
}

/** A lawn of tiles, with the apple, the moving snake and the autopilot's plan drawn as shapes. */
export function smoothFrame(
  scene: Scene,
  lighting: Lighting,
  overlay: Overlay = NO_OVERLAY,
): Frame {
  const { board, edges } = scene.game;
  const { body, head } = snakeShapes(scene);
  const wrapped = (shapes: Shape[]): Shape[] =>
    edges === 'wrap' ? wrapShapes(shapes, board) : shapes;
  return createFrame(board, (x, y) => lawnCell(x, y, lighting), [
    ...cycleShapes(overlay, lighting),
    ...wrapped(body),
    ...routeShapes(overlay),
    ...appleShapes(scene),
    ...wrapped(head),
  ]);
}

/** One apple on one square of lawn, for the scoreboard. */
export function appleFrame(colour: AppleColour, lighting: Lighting): Frame {
  const shapes = fruitShapes({ x: 0, y: 0 }, colour, 1);
  return createFrame({ cols: 1, rows: 1 }, (x, y) => lawnCell(x, y, lighting), shapes);
}
