import type { Game, Tile } from '@sprout-arcade/byow-core';
import { BYOW_KEYS, byowMessages, progressOf, type ByowController } from '@sprout-arcade/play/byow';
import { createFrame } from '@sprout-arcade/tile-renderer';
import { useMemo, type ReactNode } from 'react';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './hud.module.css';
import { KeyButton } from './key-button.js';

interface HudProps {
  readonly game: Game;
  /** The tile under the pointer. */
  readonly tile: Tile | undefined;
  readonly controller: ByowController;
}

function Swatch({ tile }: { readonly tile: Tile }): ReactNode {
  const frame = useMemo(() => createFrame({ cols: 1, rows: 1 }, () => ({ tile })), [tile]);
  return <TileCanvas frame={frame} label="" />;
}

/** The game's figures and the tile under the pointer, each in a place that never moves. */
export function Hud({ game, tile, controller }: HudProps): ReactNode {
  const t = useMessages(byowMessages);
  const progress = progressOf(game);
  const readings = [
    ['seeds', t('hud.progress', progress)],
    ['steps', progress.steps],
    ['world', progress.seed],
    ['tile', tile ? t(`tile.${tile.kind}`) : t('hud.point')],
  ] as const;

  return (
    <div className={styles.hud}>
      {readings.map(([name, value]) => (
        <dl key={name} style={{ gridArea: name }}>
          <dt>{t(`hud.${name}`)}</dt>
          <dd data-testid={name}>{value}</dd>
        </dl>
      ))}
      <div className={styles.swatch} aria-hidden>
        {tile && <Swatch tile={tile} />}
      </div>
      <KeyButton binding={BYOW_KEYS.save} controller={controller} />
    </div>
  );
}
