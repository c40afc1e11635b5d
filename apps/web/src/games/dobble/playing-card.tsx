import type { ShownCard } from '@sprout-arcade/dobble-core';
import { sideOf, type SideIndex } from '@sprout-arcade/dobble-core/symbols';
import { layoutCard } from '@sprout-arcade/dobble-print';
import { X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { CardFace, placeOf, Spot } from './card.js';
import { FaceArt, type Face, type SidesOf } from './face.js';
import { layoutWords, type Place } from './layout/word-card.js';
import styles from './playing-card.module.css';
import { pressHandlers } from './press-handlers.js';

interface CardProps {
  readonly card: ShownCard;
  /** Which side of its symbols the card shows. */
  readonly side: SideIndex;
  readonly sidesOf: SidesOf;
  /** The symbol to light up, once it has been found. */
  readonly match?: number | undefined;
  readonly label: string;
}

interface PlacedFace {
  readonly symbol: number;
  readonly face: Face;
  readonly place: Place;
}

/** A card comes anew with every view, so its layout is remembered by the JSON of its words. */
function usePlaces(id: number, contents: string): readonly Place[] {
  return useMemo(() => {
    const words = JSON.parse(contents) as (string | null)[];
    return words.every((word) => word === null)
      ? layoutCard(words, { seed: id }).map(placeOf)
      : layoutWords(words, id);
  }, [id, contents]);
}

/** A card's layout is seeded by its number, so it is the same wherever it lies and on every device. */
function usePlacedFaces({ card: { id, symbols }, side, sidesOf }: CardProps): PlacedFace[] {
  const faces = symbols.map((symbol) => ({ symbol, face: sideOf(sidesOf(symbol), side) }));
  const contents = JSON.stringify(faces.map(({ face }) => (face.picture ? null : face.text)));
  const places = usePlaces(id, contents);
  return faces.flatMap((each, at) => (places[at] ? { ...each, place: places[at] } : []));
}

/** A card that is only to be looked at, or if it is a sketch, only to be known again. */
export function StillCard(props: CardProps & { readonly isSketch?: boolean }): ReactNode {
  const { side, match, label, isSketch } = props;
  return (
    <CardFace role="img" aria-label={label}>
      {usePlacedFaces(props).map(({ symbol, face, place }) => (
        <Spot key={symbol} place={place} isMatch={symbol === match}>
          <FaceArt face={face} side={side} type={place.type} isSketch={isSketch} />
        </Spot>
      ))}
    </CardFace>
  );
}

interface PlayingCardProps extends CardProps {
  /** The key for each symbol, in order. */
  readonly keys?: readonly string[];
  /** The symbol to cross out. */
  readonly miss?: number | undefined;
  readonly isLocked?: boolean;
  readonly onPick: (symbol: number) => void;
}

/** A card whose symbols are buttons. They stay when the next card comes, and so does the focus. */
export function PlayingCard(props: PlayingCardProps): ReactNode {
  const { card, side, keys = [], match, miss, isLocked = false, onPick } = props;
  return (
    <CardFace role="group" aria-label={props.label}>
      {usePlacedFaces(props).map(({ symbol, face, place }, at) => (
        <Spot key={at} place={place} isMatch={symbol === match}>
          <button
            type="button"
            className={styles.symbol}
            aria-label={face.text}
            aria-keyshortcuts={keys[at]}
            aria-disabled={isLocked}
            {...pressHandlers(() => onPick(symbol))}
          >
            <span key={card.id} className={styles.art}>
              <FaceArt face={face} side={side} type={place.type} />
              {symbol === miss && <X className={styles.cross} />}
            </span>
          </button>
          {keys[at] && (
            <kbd className={styles.key} aria-hidden>
              {keys[at]}
            </kbd>
          )}
        </Spot>
      ))}
    </CardFace>
  );
}
