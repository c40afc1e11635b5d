import type { ShownCard } from '@sprout-arcade/dobble-core';
import { layoutCard, type Placement } from '@sprout-arcade/dobble-print';
import { X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { CardFace, Spot } from './card.js';
import { FaceArt, type FaceOf } from './face.js';
import styles from './playing-card.module.css';
import { pressHandlers } from './press-handlers.js';

/** A card's layout is seeded by its number, so it is the same wherever it lies and on every device. */
function usePlacements({ id, symbols }: ShownCard): Placement<number>[] {
  const count = symbols.length;
  const spots = useMemo(() => layoutCard([...Array(count).keys()], { seed: id }), [id, count]);
  return spots.map((spot) => ({ ...spot, symbol: symbols[spot.symbol] ?? 0 }));
}

interface StillCardProps {
  readonly card: ShownCard;
  readonly faceOf: FaceOf;
  /** The symbol to light up, once it has been found. */
  readonly match: number | undefined;
  readonly label: string;
}

/** A card that is only to be looked at. */
export function StillCard({ card, faceOf, match, label }: StillCardProps): ReactNode {
  return (
    <CardFace role="img" aria-label={label}>
      {usePlacements(card).map((placement) => (
        <Spot key={placement.symbol} placement={placement} isMatch={placement.symbol === match}>
          <FaceArt face={faceOf(placement.symbol, card)} />
        </Spot>
      ))}
    </CardFace>
  );
}

interface PlayingCardProps extends StillCardProps {
  /** The key for each symbol, in order. */
  readonly keys: readonly string[];
  /** The symbol to cross out. */
  readonly miss: number | undefined;
  readonly isLocked: boolean;
  readonly onPick: (symbol: number) => void;
}

/** A card whose symbols are buttons. They stay when the next card comes, and so does the focus. */
export function PlayingCard(props: PlayingCardProps): ReactNode {
  const { card, faceOf, keys, match, miss, isLocked, onPick } = props;
  return (
    <CardFace role="group" aria-label={props.label}>
      {usePlacements(card).map((placement, place) => {
        const { symbol } = placement;
        const [face, key] = [faceOf(symbol, card), keys[place]];
        return (
          <Spot key={place} placement={placement} isMatch={symbol === match}>
            <button
              type="button"
              className={styles.symbol}
              aria-label={face.name}
              aria-keyshortcuts={key}
              aria-disabled={isLocked}
              {...pressHandlers(() => onPick(symbol))}
            >
              <span key={card.id} className={styles.art}>
                <FaceArt face={face} />
                {symbol === miss && <X className={styles.cross} />}
              </span>
            </button>
            {key && (
              <kbd className={styles.key} aria-hidden>
                {key}
              </kbd>
            )}
          </Spot>
        );
      })}
    </CardFace>
  );
}
