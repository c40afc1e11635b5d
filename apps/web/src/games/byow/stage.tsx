import {
  byowMessages,
  drawGame,
  drawScenery,
  gameOnShow,
  newsOf,
  pointOf,
  type ByowController,
  type ByowState,
} from '@sprout-arcade/play/byow';
import { cellAt, type Point } from '@sprout-arcade/tile-renderer';
import { useMemo, useState, type ReactNode } from 'react';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';
import { Hud } from './hud.js';
import { Pad } from './pad.js';
import styles from './stage.module.css';

interface StageProps {
  readonly state: ByowState;
  readonly controller: ByowController;
}

/** Where the whole floor would be too small to read, the camera follows at this many px a tile. */
const CLOSE_UP = 24;

/** The map, with the HUD and controls around it in a game. Behind the menus it is a backdrop. */
export function Stage({ state, controller }: StageProps): ReactNode {
  const t = useMessages(byowMessages);
  const isSmall = useMedia('(max-width: 1000px), (max-height: 560px), (pointer: coarse)');
  const [pointed, setPointed] = useState<Point | null>(null);
  const game = useMemo(() => gameOnShow(state), [state]);
  const scenery = useMemo(() => drawScenery(game.world), [game.world]);
  const frame = useMemo(() => drawGame(game, scenery), [game, scenery]);
  const isPlaying = state.session.screen === 'game';

  return (
    <div className={styles.stage}>
      {isPlaying && (
        <Hud
          game={game}
          tile={pointed ? cellAt(frame, pointed)?.tile : undefined}
          controller={controller}
        />
      )}
      <div className={styles.map} aria-hidden={!isPlaying}>
        <TileCanvas
          frame={frame}
          label={t('game.map', { seed: game.seed })}
          focus={pointOf(game, game.avatar)}
          minCellSize={isSmall ? CLOSE_UP : 0}
          onPoint={setPointed}
        />
      </div>
      {isPlaying && (
        <>
          <p className={styles.news}>{newsOf(state, t)}</p>
          <Pad controller={controller} />
        </>
      )}
    </div>
  );
}
