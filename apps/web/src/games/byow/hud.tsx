import { iconOf } from '@sprout-arcade/byow-art';
import type { SceneCell, State } from '@sprout-arcade/byow-core';
import { describeCell, isHealthLow, statsOf, type Look } from '@sprout-arcade/play/byow';
import { Coins, FlaskRound, Heart, Layers, Pointer, Shield, Sword } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './hud.module.css';
import { Sprite } from './pixels.js';
import { useByowMessages } from './use-byow-messages.js';

interface HudProps {
  readonly shown: State;
  readonly seed: string;
  readonly look: Look;
  /** The cell under the pointer. */
  readonly cell: SceneCell | undefined;
  /** Whether the map is out of reach, so that there is nothing to point at. */
  readonly isCovered: boolean;
}

const ICONS = {
  health: <Heart fill="currentColor" />,
  floor: <Layers />,
  strength: <Sword />,
  armour: <Shield />,
  coins: <Coins />,
  tonics: <FlaskRound />,
};

/** The party's stats and the tile under the pointer, each in a place that never moves. */
export function Hud({ shown, seed, look, cell, isCovered }: HudProps): ReactNode {
  const t = useByowMessages();
  const health = Math.max(0, shown.party.health / shown.party.maxHealth);
  const { name, detail } = cell
    ? describeCell(cell, t)
    : { name: t('stage.point'), detail: t('stage.point-about') };

  return (
    <div className={styles.hud}>
      <dl className={styles.readings}>
        {statsOf(shown, t).map((stat) => (
          <div key={stat.name} data-reading={stat.name}>
            <dt>{stat.label}</dt>
            <dd data-testid={stat.name}>
              {ICONS[stat.name]}
              {stat.value}
              {stat.name === 'health' && (
                <span className={styles.bar} data-low={isHealthLow(shown)}>
                  <span style={{ width: `${health * 100}%` }} />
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
          {cell ? <Sprite image={iconOf(cell.tile, look)} /> : <Pointer size={18} />}
        </span>
        <p>
          <strong data-testid="tile">{name}</strong> <span>{detail}</span>
        </p>
      </div>
    </div>
  );
}
