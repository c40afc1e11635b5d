import type { RowShape, Tile } from '@sprout-arcade/play/wordle';
import { capitals } from '@sprout-arcade/wordle-core';
import { Fragment, type CSSProperties, type ReactNode } from 'react';
import styles from './tiles.module.css';
import { Mark, resultName } from './mark.js';

interface TilesProps {
  readonly tiles: readonly Tile[];
  /** Empty tiles make the row up to this. */
  readonly length?: number;
  /** Left to right, with no marks, by default. */
  readonly shape?: RowShape;
  /** How the tiles move as they get their results. They are still by default. */
  readonly motion?: 'turn' | 'celebrate';
}

/** A row of leaf-shaped tiles, each `--tile` wide. It is a picture: its parent gives the words. */
export function Tiles({ tiles, length = tiles.length, shape, motion }: TilesProps): ReactNode {
  function markBefore(place: number): ReactNode {
    const mark = shape?.marks[place];
    return mark && <span className={styles.between}>{mark}</span>;
  }

  return (
    <div className={styles.tiles} dir={shape?.direction} data-motion={motion} aria-hidden>
      {Array.from({ length }, (_, place) => {
        const { letter, result } = tiles[place] ?? {};
        return (
          <Fragment key={place}>
            {markBefore(place)}
            <span
              className={styles.tile}
              data-result={resultName(result)}
              style={{ '--place': place } as CSSProperties}
            >
              {letter && (shape?.capitalise ?? capitals)(letter)}
              <Mark result={result} />
            </span>
          </Fragment>
        );
      })}
      {markBefore(length)}
    </div>
  );
}
