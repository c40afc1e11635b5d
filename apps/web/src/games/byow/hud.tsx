import type { SceneCell, State } from '@sprout-arcade/byow-core';
import { describeCell, iconOf, isHealthLow, readingsOf, type Look } from '@sprout-arcade/play/byow';
import { Coins, FlaskRound, Heart, Layers, Pointer, Shield, Sword } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './hud.module.css';
import { Sprite } from './pixels.js';
import { useWording } from './use-wording.js';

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

/** The party's figures and the tile under the pointer, each in a place that never moves. */
export function Hud({ shown, seed, look, cell, isCovered }: HudProps): ReactNode {
  const t = useWording();
  const health = Math.max(0, shown.party.health / shown.party.maxHealth);
  const { name, detail } = cell
    ? describeCell(cell, t)
    : { name: t('stage.point'), detail: t('stage.point-about') };

  return (
    <div className={styles.hud}>
      <dl className={styles.readings}>
        {readingsOf(shown, t).map((reading) => (
          <div key={reading.name} data-reading={reading.name}>
            <dt>{reading.label}</dt>
            <dd data-testid={reading.name}>
              {ICONS[reading.name]}
              {reading.value}
              {reading.name === 'health' && (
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
