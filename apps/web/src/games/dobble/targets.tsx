import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  cardLabel,
  hasChoice,
  matchOn,
  TARGET_SIDE,
  type PlayerCards,
} from '@sprout-arcade/play/dobble';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { StillCard } from './playing-card.js';
import { pressHandlers } from './press-handlers.js';
import type { TableContext } from './table-context.js';
import styles from './targets.module.css';

interface TargetsProps {
  readonly context: TableContext;
  readonly seat: number;
  readonly playerCards: PlayerCards | null;
}

/** Small cards from which to choose a target. A taken card leaves a gap, so that nothing jumps. */
export function Targets({ context, seat, playerCards }: TargetsProps): ReactNode {
  const { view, names, local } = context;
  const t = useMessages(dobbleMessages);
  const isRing = view.way === 'posy';
  const places = isRing ? [...view.ring.keys()] : [...view.seats.keys()].toSpliced(seat, 1);
  if (!hasChoice(view.way, view.seats.length)) return null;

  return (
    <div
      className={styles.targets}
      role="group"
      aria-label={t('table.targets')}
      data-shared={local.length > 1}
      data-named={!isRing}
      style={{ '--places': places.length } as CSSProperties}
    >
      {places.map((index) => {
        const target = playerCards?.targets.find((placed) => placed.index === index);
        return (
          <div key={index} className={styles.place}>
            {target ? (
              <button
                type="button"
                aria-pressed={target === playerCards?.target}
                {...pressHandlers(() => context.dispatch({ type: 'turn', seat, index }))}
              >
                <StillCard
                  card={target.card}
                  side={TARGET_SIDE}
                  sidesOf={context.sidesOf}
                  isSketch
                  match={matchOn(context, target.card)}
                  label={cardLabel(context, target, t)}
                />
              </button>
            ) : (
              <div className={styles.empty} />
            )}
            {!isRing && <span aria-hidden>{names[index]}</span>}
          </div>
        );
      })}
    </div>
  );
}
