import { stillScene } from '@sprout-arcade/play/snake';
import { Direction, type Game } from '@sprout-arcade/snake-core';
import type { ReactNode } from 'react';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { boardFrame, sceneShapes } from './canvas/frame.js';
import styles from './preview.module.css';

const POSE: Game = {
  board: { cols: 6, rows: 6 },
  edges: 'walls',
  status: 'playing',
  body: [
    { x: 2, y: 1 },
    { x: 1, y: 1 },
    { x: 1, y: 2 },
    { x: 1, y: 3 },
    { x: 1, y: 4 },
    { x: 2, y: 4 },
    { x: 3, y: 4 },
    { x: 3, y: 3 },
    { x: 4, y: 3 },
    { x: 5, y: 3 },
  ],
  colours: ['red', 'red', 'orange', 'red', 'yellow', 'orange', 'red', 'orange', 'yellow'],
  direction: Direction.RIGHT,
  apple: { x: 4, y: 1, lifeTime: 4 },
  scoreboard: { score: 20, red: 4, orange: 3, yellow: 2 },
  steps: 0,
};

/** A snake about to eat, for the home page. */
export default function SnakePreview(): ReactNode {
  const theme = useTheme();
  const frame = boardFrame(POSE.board, theme, sceneShapes(stillScene(POSE), theme));
  return (
    <div className={styles.board}>
      <TileCanvas frame={frame} />
    </div>
  );
}
