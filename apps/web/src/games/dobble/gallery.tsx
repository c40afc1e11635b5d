import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { cardLabel, matchOn, placedCards } from '@sprout-arcade/play/dobble';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './gallery.module.css';
import { StillCard } from './playing-card.js';
import type { TableContext } from './table-context.js';

/** Every face-up card, for someone who only watches. */
export function Gallery({ context }: { readonly context: TableContext }): ReactNode {
  const t = useMessages(dobbleMessages);
  const { seats, ring } = context.view;
  // Room for as many cards as there can be, so that the rest keep their size when one goes.
  const most = 1 + (ring.length || seats.length);
  const [rows, columns] = [most > 3 ? 2 : 1, Math.floor(Math.sqrt(most))];
  const style = {
    '--wide-rows': rows,
    '--wide-columns': Math.ceil(most / rows),
    '--tall-columns': columns,
    '--tall-rows': Math.ceil(most / columns),
  } as CSSProperties;
  return (
    <div className={styles.gallery} style={style}>
      {placedCards(context.view).map((placed) => {
        const { card } = placed;
        const label = cardLabel(context, placed, t);
        return (
          <div key={card.id}>
            <StillCard
              card={card}
              faceOf={context.faceOf}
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
