import { INK, NO_OVERLAY, type Overlay, type SnakeScene } from '@sprout-arcade/play/snake';
import type { AppleColour, Board } from '@sprout-arcade/snake-core';
import {
  createFrame,
  type Cell,
  type Colour,
  type Frame,
  type Shape,
} from '@sprout-arcade/tile-renderer';
import { appleShapes, fruitShapes } from './apple-shapes.js';
import { cycleShapes, routeShapes } from './overlay-shapes.js';
import { snakeShapes } from './snake-shapes.js';
import { wrapShapes } from './wrapping.js';

/** The board's pale and dark squares, for each theme. They are tiles, as lighting would blur them. */
const SQUARES = {
  light: [square('day-pale', 0xb7dd72), square('day-dark', 0xaad367)],
  dark: [square('night-pale', 0x375e3f), square('night-dark', 0x2f543b)],
} as const;

type Lighting = keyof typeof SQUARES;

function square(kind: string, background: Colour): Cell {
  return { tile: { kind, character: ' ', description: 'lawn', foreground: INK, background } };
}

function boardCell(x: number, y: number, lighting: Lighting): Cell {
  const [pale, dark] = SQUARES[lighting];
  return (x + y) % 2 === 0 ? pale : dark;
}

/** A board of tiles, with nothing on it but the shapes given. */
export function boardFrame(board: Board, lighting: Lighting, shapes: readonly Shape[] = []): Frame {
  return createFrame(board, (x, y) => boardCell(x, y, lighting), shapes);
}

/** All that moves on the board: the apple, the snake and the autopilot's plan. */
export function sceneShapes(
  scene: SnakeScene,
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

/** One apple on one square of board, for the scoreboard. */
export function appleFrame(colour: AppleColour, lighting: Lighting): Frame {
  return boardFrame({ cols: 1, rows: 1 }, lighting, fruitShapes({ x: 0, y: 0 }, colour, 1));
}
