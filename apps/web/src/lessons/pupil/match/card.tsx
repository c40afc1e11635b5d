import type { ReactNode } from 'react';
import { CardFace, Spot } from '../../../games/dobble/card.js';
import { FaceArt } from '../../../games/dobble/face.js';
import type { Place } from '../../../games/dobble/layout/word-card.js';
import styles from './card.module.css';

/** One word or clue on a card. */
export interface Label {
  readonly text: string;
  readonly key: string;
  readonly look: 'picked' | 'wrong' | 'right' | 'spare' | undefined;
}

interface CardProps {
  readonly name: string;
  readonly side: 0 | 1;
  readonly labels: readonly Label[];
  /** Without places, the card is a list, which has room for a long clue. */
  readonly places: readonly Place[] | undefined;
  readonly onPick: (position: number) => void;
}

/** One of the two cards. */
export function Card({ name, side, labels, places, onPick }: CardProps): ReactNode {
  const items = labels.map(({ text, key, look }, at) => {
    const place = places?.[at];
    const label = (
      <div key={at} className={styles.label} data-look={look}>
        <button
          type="button"
          aria-label={text}
          aria-keyshortcuts={key}
          aria-pressed={look === 'picked'}
          aria-disabled={look === 'spare'}
          onClick={() => onPick(at)}
        >
          <span key={text} className={styles.text}>
            {place ? <FaceArt face={{ text }} side={side} type={place.type} /> : <bdi>{text}</bdi>}
          </span>
        </button>
        <kbd aria-hidden>{key}</kbd>
      </div>
    );
    if (!place) return label;
    return (
      <Spot key={at} place={place} isMatch={false}>
        {label}
      </Spot>
    );
  });
  return places ? (
    <CardFace role="group" aria-label={name}>
      {items}
    </CardFace>
  ) : (
    <div className={styles.list} role="group" aria-label={name}>
      {items}
    </div>
  );
}
