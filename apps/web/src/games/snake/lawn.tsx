import { overlayOf, stillScene, type SnakeState } from '@sprout-arcade/play/snake';
import type { Store } from '@sprout-arcade/play';
import type { Round } from '@sprout-arcade/snake-core/ways';
import { aimCamera } from '@sprout-arcade/tile-renderer';
import { memo, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import canvasStyles from '../../shell/tile-canvas.module.css';
import { useMedia } from '../../shell/use-media.js';
import { useViewport } from '../../shell/use-viewport.js';
import { groundShapes } from './canvas/garden-shapes.js';
import { boardFrame } from './canvas/lawn.js';
import { createPainter } from './canvas/painter.js';
import { sceneMarks } from './canvas/scene-shapes.js';

/** The parts of the state that the picture depends on. */
const SEEN = ['round', 'previous', 'progress', 'ghost', 'plan', 'escape', 'settings'] as const;

/** A game that never changes, with the ghost beside it if it has one. */
export interface Pose {
  readonly round: Round;
  readonly ghost?: Round;
}

interface LawnProps extends Pick<Round, 'board' | 'tiles'> {
  /** A game to follow from frame to frame, or a picture. */
  readonly shows: Store<SnakeState> | Pose;
}

/**
 * A game in two layers, on canvases that fill their positioned parent. The ground is painted once.
 * What moves is painted straight from the store, so that a frame costs React nothing.
 */
export const Lawn = memo(function Lawn({ board, tiles, shows }: LawnProps): ReactNode {
  const theme = useTheme();
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewport = useViewport(canvas);
  const ground = useMemo(
    () => boardFrame(board, theme, groundShapes({ board, tiles })),
    [board, tiles, theme],
  );

  useLayoutEffect(() => {
    if (!canvas.current || viewport.width === 0) return undefined;
    const paint = createPainter(canvas.current, aimCamera(ground, viewport));
    if ('round' in shows) {
      paint(
        sceneMarks(
          stillScene(shows.round),
          theme,
          undefined,
          shows.ghost && stillScene(shows.ghost),
        ),
      );
      return undefined;
    }
    let painted: SnakeState | undefined;
    const follow = (): void => {
      const state = shows.getState();
      const { round, previous, ghost } = state;
      const progress = prefersStill ? 1 : state.progress;
      const now = { ...state, progress };
      if (SEEN.every((field) => now[field] === painted?.[field])) return;
      painted = now;
      paint(
        sceneMarks(
          { round, previous, progress },
          theme,
          overlayOf(state),
          ghost && { ...ghost, progress },
        ),
      );
    };
    follow();
    return shows.subscribe(follow);
  }, [shows, ground, viewport, theme, prefersStill]);

  return (
    <>
      <TileCanvas frame={ground} />
      <canvas ref={canvas} className={canvasStyles.canvas} aria-hidden />
    </>
  );
});
