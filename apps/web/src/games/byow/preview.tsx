import {
  drawGame,
  drawScenery,
  openByowSave,
  pointOf,
  showcaseGame,
} from '@sprout-arcade/play/byow';
import { useMemo, type ReactNode } from 'react';
import { host } from '../../shell/host.js';
import { TileCanvas } from '../../shell/tile-canvas.js';

/** Whether there is a saved game to load. */
export function canContinue(): boolean {
  return openByowSave(host).peek() !== null;
}

/** A lamplit corner of a real world. */
export default function ByowPreview(): ReactNode {
  const { frame, focus } = useMemo(() => {
    const game = showcaseGame();
    return { frame: drawGame(game, drawScenery(game.world)), focus: pointOf(game, game.avatar) };
  }, []);
  return <TileCanvas frame={frame} focus={focus} minCellSize={24} label="" />;
}
