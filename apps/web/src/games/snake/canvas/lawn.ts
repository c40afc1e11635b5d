import { INK } from '@sprout-arcade/play/snake';
import type { Board } from '@sprout-arcade/snake-core';
import {
  createFrame,
  type Cell,
  type Colour,
  type Frame,
  type Shape,
} from '@sprout-arcade/tile-renderer';

/** The board's pale and dark squares, for each theme. They are tiles, as lighting would blur them. */
const SQUARES = {
  light: [square('day-pale', 0xb7dd72), square('day-dark', 0xaad367)],
  dark: [square('night-pale', 0x375e3f), square('night-dark', 0x2f543b)],
} as const;

/** The theme that the board is drawn in. */
export type Lighting = keyof typeof SQUARES;

function square(kind: string, background: Colour): Cell {
  return { tile: { kind, character: ' ', description: 'lawn', foreground: INK, background } };
}

/** A board of tiles, with nothing on it but the shapes given. */
export function boardFrame(board: Board, lighting: Lighting, shapes: readonly Shape[] = []): Frame {
  const [pale, dark] = SQUARES[lighting];
  return createFrame(board, (x, y) => ((x + y) % 2 === 0 ? pale : dark), shapes);
}
