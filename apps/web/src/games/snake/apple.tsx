import { snakeMessages } from '@sprout-arcade/locales/snake';
import type { AppleColour } from '@sprout-arcade/snake-core';
import { useMemo, type ReactNode } from 'react';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './apple.module.css';
import { fruitShapes } from './canvas/apple-shapes.js';
import { boardFrame } from './canvas/lawn.js';

/** One apple on one square of the board. */
export function Apple({ colour }: { readonly colour: AppleColour }): ReactNode {
  const t = useMessages(snakeMessages);
  const theme = useTheme();
  const frame = useMemo(
    () => boardFrame({ cols: 1, rows: 1 }, theme, fruitShapes({ x: 0, y: 0 }, colour, 1)),
    [colour, theme],
  );
  return (
    <span className={styles.apple}>
      <TileCanvas frame={frame} label={t(`scoreboard.${colour}`)} />
    </span>
  );
}
