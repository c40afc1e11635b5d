import type { ShownCard } from '@sprout-arcade/dobble-core';
import type { CSSProperties, ReactNode } from 'react';
import { Drawing } from './card.js';
import styles from './face.module.css';

/** What stands for one symbol: a square SVG with its ink in the inner circle, or else its name. */
export interface Face {
  readonly name: string;
  readonly svg?: string;
}

/** The face of each symbol number. It may be a picture on one card, and a word on another. */
export type FaceOf = (symbol: number, card?: ShownCard) => Face;

/** The first code point from which letters are about twice as wide as Latin ones. */
const WIDE_FROM = 0x2e80;

/** A longer word is broken over lines, or it would be too small to read. */
const LONGEST_UNBROKEN = 16;

const widthOf = (text: string): number =>
  Array.from(text).reduce((sum, letter) => sum + (letter.charCodeAt(0) < WIDE_FROM ? 1 : 2), 0);

/** A symbol's picture or word, filling a square. */
export function FaceArt({ face: { name, svg } }: { readonly face: Face }): ReactNode {
  if (svg !== undefined) return <Drawing svg={svg} />;
  // A line holds the longest word, and enough letters for a phrase to make a square block.
  const longest = Math.min(Math.max(...name.split(' ').map(widthOf)), LONGEST_UNBROKEN);
  const letters = Math.max(3, longest, Math.sqrt(4 * widthOf(name)));
  return (
    <span className={styles.word} style={{ '--letters': letters } as CSSProperties} aria-hidden>
      <span data-broken={longest === LONGEST_UNBROKEN}>{name}</span>
    </span>
  );
}
