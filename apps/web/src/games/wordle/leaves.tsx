import { capitals, RESULT_NAMES } from '@sprout-arcade/play/wordle';
import type { GuessResult } from '@sprout-arcade/wordle-core';
import type { CSSProperties, ReactNode } from 'react';
import styles from './leaves.module.css';
import { Mark } from './mark.js';

interface LeavesProps {
  readonly length: number;
  /** The letters so far, each with its result once it has one. */
  readonly letters: readonly { readonly letter: string; readonly result?: GuessResult }[];
  /** How the leaves move as they get their results. They are still by default. */
  readonly motion?: 'turn' | 'celebrate';
}

/** A row of leaf-shaped tiles, each `--leaf` wide. It is a picture: its parent gives the words. */
export function Leaves({ length, letters, motion }: LeavesProps): ReactNode {
  return (
    <div className={styles.leaves} data-motion={motion} aria-hidden>
      {Array.from({ length }, (_, place) => {
        const { letter, result } = letters[place] ?? {};
        return (
          <span
            key={place}
            className={styles.leaf}
            data-result={result === undefined ? undefined : RESULT_NAMES[result]}
            style={{ '--place': place } as CSSProperties}
          >
            {letter && capitals(letter)}
            {result !== undefined && <Mark result={result} />}
          </span>
        );
      })}
    </div>
  );
}
