import type { AppleColour, Board } from '@sprout-arcade/snake-core';
import {
  createFrame,
  type Cell,
  type Colour,
  type Frame,
  type Shape,
} from '@sprout-arcade/tile-renderer';
import { appleShapes, fruitShapes } from './apple-shapes.js';
import { cycleShapes, NO_OVERLAY, routeShapes, type Overlay } from './overlay.js';
import { INK } from './palette.js';
import { snakeShapes } from './snake-shapes.js';
import type { Scene } from './state.js';
import { wrapShapes } from './wrapping.js';

/** The lawn's pale and dark squares, by day and by night. Light would blur from one to the next. */
const LAWNS = {
  light: [lawn('day-pale', 0xb7dd72), lawn('day-dark', 0xaad367)],
  dark: [lawn('night-pale', 0x375e3f), lawn('night-dark', 0x2f543b)],
} as const;

type Lighting = keyof typeof LAWNS;

function lawn(kind: string, background: Colour): Cell {
  return { tile: { kind, character: ' ', description: 'lawn', foreground: INK, background } };
}

function lawnCell(x: number, y: number, lighting: Lighting): Cell {
  const [pale, dark] = LAWNS[lighting];
  return (x + y) % 2 === 0 ? pale : dark;
}

/** A lawn of tiles, with nothing on it but the shapes given. */
export function lawnFrame(board: Board, lighting: Lighting, shapes: readonly Shape[] = []): Frame {
  return createFrame(board, (x, y) => lawnCell(x, y, lighting), shapes);
}

/** All that moves on the lawn: the apple, the snake and the autopilot's plan. */
export function sceneShapes(
  scene: Scene,
  lighting: Lighting,
  overlay: Overlay = NO_OVERLAY,
): Shape[] {
  const { board, edges } = scene.game;
  const { body, head } = snakeShapes(scene);
  const wrapped = (shapes: Shape[]): Shape[] =>
    edges === 'wrap' ? wrapShapes(shapes, board) : shapes;
  return [
    ...cycleShapes(overlay, lighting),
    ...wrapped(body),
    ...routeShapes(overlay),
    ...appleShapes(scene),
    ...wrapped(head),
  ];
}

/** One apple on one square of lawn, for the scoreboard. */
export function appleFrame(colour: AppleColour, lighting: Lighting): Frame {
  return lawnFrame({ cols: 1, rows: 1 }, lighting, fruitShapes({ x: 0, y: 0 }, colour, 1));
}
