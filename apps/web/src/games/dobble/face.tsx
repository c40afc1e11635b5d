import type { Side, SideIndex, Sides } from '@sprout-arcade/dobble-core/symbols';
import type { CSSProperties, ReactNode } from 'react';
import { Drawing } from './card.js';
import styles from './face.module.css';
import type { Place } from './layout/word-card.js';

/** One side of a symbol. A picture has `svg` or `pixels`: a square, with its ink in the inner circle. */
export interface Face extends Side {
  readonly svg?: string;
  /** A `data:` URL. */
  readonly pixels?: string;
}

/** The sides of each symbol number. */
export type SidesOf = (symbol: number) => Sides<Face>;

/** Each side has inks of its own, so the two halves of a pair never share one. */
const INKS_A_SIDE = 4;

interface FaceArtProps {
  readonly face: Face;
  readonly side: SideIndex;
  readonly type: Place['type'];
  /** On a card too small to be read, a word is only a bar. */
  readonly isSketch?: boolean | undefined;
}

/** A picture or a word, filling its spot. */
export function FaceArt({ face, side, type, isSketch }: FaceArtProps): ReactNode {
  if (!type) return <Drawing svg={face.svg} pixels={face.pixels} />;
  const ink = `var(--card-ink-${side * INKS_A_SIDE + (type.ink % INKS_A_SIDE)})`;
  const style = { '--type': type.size, color: ink } as CSSProperties;
  return (
    <span className={isSketch ? styles.bar : styles.word} style={style} aria-hidden>
      {!isSketch && <bdi>{type.lines.join('\n')}</bdi>}
    </span>
  );
}
