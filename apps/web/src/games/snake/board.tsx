import { snakeMessages } from '@sprout-arcade/locales/snake';
import { overlayOf, type SnakeState } from '@sprout-arcade/play/snake';
import { createFrame, type Cell } from '@sprout-arcade/tile-renderer';
import { useMemo, type ReactNode } from 'react';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';
import { boardFrame, sceneShapes } from './canvas/frame.js';
import styles from './page.module.css';

/** A cell with no light is left clear. */
const CLEAR: Cell = {
  tile: { kind: 'clear', character: ' ', description: '', foreground: 0, background: 0 },
  light: 0,
};

/** The game in two layers. Tiles are painted pixel by pixel, so the grass is painted only once. */
export function BoardCanvas({ state }: { readonly state: SnakeState }): ReactNode {
  const t = useMessages(snakeMessages);
  const theme = useTheme();
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const { board, body } = state.game;
  const grass = useMemo(() => boardFrame(board, theme), [board, theme]);
  const scene = prefersStill ? { ...state, progress: 1 } : state;
  const shapes = sceneShapes(scene, theme, overlayOf(state));
  return (
    <div
      className={styles.board}
      role="img"
      aria-label={t('board.label', { ...board, length: body.length })}
    >
      <TileCanvas frame={grass} />
      <TileCanvas frame={createFrame({ cols: 1, rows: 1 }, () => CLEAR, shapes)} over={grass} />
    </div>
  );
}
