import { capitals, type Tile } from '@sprout-arcade/play/wordle';
import type { CSSProperties, ReactNode } from 'react';
import styles from './tiles.module.css';
import { Mark, resultName } from './mark.js';

interface TilesProps {
  readonly tiles: readonly Tile[];
  /** Empty tiles make the row up to this. */
  readonly length?: number;
  /** How the tiles move as they get their results. They are still by default. */
  readonly motion?: 'turn' | 'celebrate';
}

/** A row of leaf-shaped tiles, each `--tile` wide. It is a picture: its parent gives the words. */
export function Tiles({ tiles, length = tiles.length, motion }: TilesProps): ReactNode {
  return (
    <div className={styles.tiles} data-motion={motion} aria-hidden>
      {Array.from({ length }, (_, place) => {
        const { letter, result } = tiles[place] ?? {};
        return (
          <span
            key={place}
            className={styles.tile}
            data-result={resultName(result)}
            style={{ '--place': place } as CSSProperties}
          >
            {letter && capitals(letter)}
            <Mark result={result} />
          </span>
        );
      })}
    </div>
  );
}
