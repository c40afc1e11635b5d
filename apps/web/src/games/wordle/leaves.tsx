import { capitals, type Leaf } from '@sprout-arcade/play/wordle';
import type { CSSProperties, ReactNode } from 'react';
import styles from './leaves.module.css';
import { Mark, resultName } from './mark.js';

interface LeavesProps {
  readonly leaves: readonly Leaf[];
  /** Empty leaves make the row up to this. */
  readonly length?: number;
  /** How the leaves move as they get their results. They are still by default. */
  readonly motion?: 'turn' | 'celebrate';
}

/** A row of leaf-shaped tiles, each `--leaf` wide. It is a picture: its parent gives the words. */
export function Leaves({ leaves, length = leaves.length, motion }: LeavesProps): ReactNode {
  return (
    <div className={styles.leaves} data-motion={motion} aria-hidden>
      {Array.from({ length }, (_, place) => {
        const { letter, result } = leaves[place] ?? {};
        return (
          <span
            key={place}
            className={styles.leaf}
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
