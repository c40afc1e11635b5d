import { snakeMessages } from '@sprout-arcade/locales/snake';
import type { AppleColour } from '@sprout-arcade/snake-core';
import type { ReactNode } from 'react';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './apple.module.css';
import { appleFrame } from './canvas/frame.js';

/** One apple on one square of the board. */
export function Apple({ colour }: { readonly colour: AppleColour }): ReactNode {
  const t = useMessages(snakeMessages);
  const theme = useTheme();
  return (
    <span className={styles.apple}>
      <TileCanvas frame={appleFrame(colour, theme)} label={t(`scoreboard.${colour}`)} />
    </span>
  );
}
