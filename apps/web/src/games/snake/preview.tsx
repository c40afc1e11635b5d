import { FRUIT, HEAD } from '@sprout-arcade/play/snake';
import type { ReactNode } from 'react';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { fruitShapes, ringShapes } from './canvas/apple-shapes.js';
import { boardFrame } from './canvas/lawn.js';
import { bodyShapes, headShapes } from './canvas/snake-shapes.js';
import { spineOf } from './canvas/spine.js';
import styles from './preview.module.css';

/** The body from its head, each cell as its column and row. */
const BODY = [21, 11, 12, 13, 14, 24, 34, 33, 43, 53].map((cell) => ({
  x: Math.floor(cell / 10),
  y: cell % 10,
}));
const { red, orange, yellow } = FRUIT;
const COLOURS = [red, red, orange, red, yellow, orange, red, orange, yellow];
const APPLE = { x: 4, y: 1 };

/** A snake about to eat, for the home page. It is posed by hand, so that none of the game's code loads. */
export default function SnakePreview(): ReactNode {
  const spine = spineOf(BODY, BODY.length);
  const frame = boardFrame({ cols: 6, rows: 6 }, useTheme(), [
    ...Object.values(bodyShapes(COLOURS, spine)).flat(),
    ...ringShapes(APPLE, 'red', 0.75),
    ...fruitShapes(APPLE, 'red', 1),
    ...headShapes(spine(0), { colour: HEAD, rotation: 0, hasTongue: true }),
  ]);
  return (
    <div className={styles.board}>
      <TileCanvas frame={frame} />
    </div>
  );
}
