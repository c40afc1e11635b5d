import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { cardLabel, matchOn, placedCards, watchedSide } from '@sprout-arcade/play/dobble';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './gallery.module.css';
import { createWidthCheck } from './layout/legibility.js';
import { StillCard } from './playing-card.js';
import type { TableContext } from './table-context.js';

/** Every face-up card, for someone who only watches. */
export function Gallery({ context }: { readonly context: TableContext }): ReactNode {
  const t = useMessages(dobbleMessages);
  const { seats, ring } = context.view;
  // Room for as many cards as there can be, so that the rest keep their size when one goes.
  const most = 1 + (ring.length || seats.length);
  const [rows, columns] = [most > 3 ? 2 : 1, Math.floor(Math.sqrt(most))];
  const cards = placedCards(context.view);
  const widthFor = useMemo(() => createWidthCheck(context.symbols), [context.symbols]);
  const narrowest = widthFor(cards[0]?.card.symbols.length ?? 1);
  const style = {
    '--narrowest': `${Math.ceil(narrowest)}px`,
    '--wide-rows': rows,
    '--wide-columns': Math.ceil(most / rows),
    '--tall-columns': columns,
    '--tall-rows': Math.ceil(most / columns),
  } as CSSProperties;
  return (
    <div
      className={styles.gallery}
      style={style}
      data-words={narrowest > 0}
      tabIndex={narrowest > 0 ? 0 : undefined}
    >
      {cards.map((placed) => {
        const { card } = placed;
        const label = cardLabel(context, placed, t);
        return (
          <div key={card.id}>
            <StillCard
              card={card}
              side={watchedSide(context, placed)}
              sidesOf={context.sidesOf}
              match={matchOn(context, card)}
              label={label}
            />
            <p aria-hidden>{label}</p>
          </div>
        );
      })}
    </div>
  );
}
