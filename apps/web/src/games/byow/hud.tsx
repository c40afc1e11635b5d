import type { TileImage } from '@sprout-arcade/tile-renderer';
import {
  Coins,
  Droplet,
  FlaskRound,
  Heart,
  Layers,
  Pointer,
  Shield,
  Star,
  Sword,
} from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './hud.module.css';
import { Sprite } from './pixels.js';
import { useByowMessages } from './use-byow-messages.js';

const ICONS = {
  health: <Heart fill="currentColor" />,
  floor: <Layers />,
  strength: <Sword />,
  armour: <Shield />,
  coins: <Coins />,
  tonics: <FlaskRound />,
  oil: <Droplet fill="currentColor" />,
  score: <Star />,
};

/** One number on the HUD. */
export interface Reading {
  readonly name: keyof typeof ICONS;
  readonly label: string;
  readonly value: string;
  /** For one that runs out, the share that is left. */
  readonly share?: number;
}

interface HudProps {
  readonly readings: readonly Reading[];
  readonly seed: string;
  /** What is being pointed at or aimed. */
  readonly subject:
    | {
        readonly name: string;
        readonly detail: string;
        readonly image: TileImage | null | undefined;
      }
    | null
    | undefined;
  /** Whether the map is out of reach, so that there is nothing to point at. */
  readonly isCovered: boolean;
}

/** A gauge at or below this share is shown as low. */
const LOW = 1 / 3;

/** The player's stats and the tile under the pointer, each in a place that never moves. */
export function Hud({ readings, seed, subject, isCovered }: HudProps): ReactNode {
  const t = useByowMessages();
  const { name, detail } = subject ?? { name: t('stage.point'), detail: t('stage.point-about') };

  return (
    <div className={styles.hud}>
      <dl className={styles.readings} data-count={readings.length}>
        {readings.map(({ name, label, value, share }) => (
          <div key={name} data-reading={name}>
            <dt>{label}</dt>
            <dd data-testid={name}>
              {ICONS[name]}
              {value}
              {share !== undefined && (
                <span className={styles.bar} data-low={share <= LOW}>
                  <span style={{ width: `${Math.max(0, share) * 100}%` }} />
                </span>
              )}
            </dd>
          </div>
        ))}
        <div data-reading="world">
          <dt>{t('stage.world')}</dt>
          <dd data-testid="world">
            <span>{seed}</span>
          </dd>
        </div>
      </dl>
      <div className={styles.tile} style={{ visibility: isCovered ? 'hidden' : 'visible' }}>
        <span className={styles.swatch}>
          {subject ? <Sprite image={subject.image} /> : <Pointer size={18} />}
        </span>
        <p>
          <strong data-testid="tile">{name}</strong> <span>{detail}</span>
        </p>
      </div>
    </div>
  );
}
