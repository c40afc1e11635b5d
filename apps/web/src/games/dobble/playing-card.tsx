import { layoutCard, type Picture } from '@sprout-arcade/dobble-print';
import { keyForPlace, type DealtCard, type Intent } from '@sprout-arcade/play/dobble';
import { X } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { CardFace, Drawing, Spot } from './card.js';
import styles from './playing-card.module.css';

interface PlayingCardProps {
  readonly card: DealtCard;
  readonly label: string;
  readonly pictures: readonly Picture[];
  readonly hasKeys: boolean;
  /** The symbol to light up, once it has been found. */
  readonly match: number | undefined;
  readonly ruledOut: readonly number[];
  readonly dispatch: (intent: Intent) => void;
}

/** A card whose symbols are buttons. It is not drawn again when only the clock moves. */
export const PlayingCard = memo(function PlayingCard(props: PlayingCardProps): ReactNode {
  const { card, pictures, hasKeys, match, ruledOut, dispatch } = props;
  const placements = useMemo(() => layoutCard(card.symbols, { seed: card.seed }), [card]);

  return (
    <CardFace role="group" aria-label={props.label}>
      {placements.map((placement, place) => {
        const { symbol } = placement;
        const picture = pictures[symbol];
        if (!picture) throw new RangeError(`The picture set has no symbol ${symbol}`);
        const key = hasKeys ? keyForPlace(place) : undefined;
        const isRuledOut = ruledOut.includes(symbol);
        return (
          <Spot key={symbol} placement={placement} isMatch={symbol === match}>
            <button
              type="button"
              className={styles.symbol}
              aria-label={picture.name}
              aria-keyshortcuts={key}
              aria-disabled={isRuledOut}
              onClick={() => dispatch({ type: 'pick', symbol })}
            >
              <Drawing picture={picture} />
              {isRuledOut && <X className={styles.cross} />}
              {key && <kbd>{key}</kbd>}
            </button>
          </Spot>
        );
      })}
    </CardFace>
  );
});
