import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  cardLabel,
  claimAt,
  matchOn,
  missOf,
  pickKeys,
  secondsLocked,
  playerCardsOf,
  sideFor,
  type PlacedCard,
  type PlayerCards,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { CardBack } from './backdrop.js';
import { PlayingCard } from './playing-card.js';
import { NameTag } from './roster.js';
import type { TableContext } from './table-context.js';
import styles from './player-area.module.css';
import { Targets } from './targets.js';

interface PlayerAreaProps {
  readonly context: TableContext;
  readonly seat: number;
  /** False where the card to match with lies in the middle, for everyone. */
  readonly hasTarget: boolean;
}

/** One person's part of the table: their cards, and the others that they can turn to. */
export function PlayerArea({ context, seat, hasTarget }: PlayerAreaProps): ReactNode {
  const { view, names, local, aims, dispatch } = context;
  const t = useMessages(dobbleMessages);
  const playerCards = playerCardsOf(view, seat, aims);
  const seconds = secondsLocked(context, seat);
  const isShared = local.length > 1;

  function playingCard(cards: PlayerCards, placed: PlacedCard): ReactNode {
    const label = cardLabel(context, placed, t);
    return (
      <div className={styles.card}>
        <PlayingCard
          card={placed.card}
          label={label}
          side={sideFor(cards, placed)}
          sidesOf={context.sidesOf}
          keys={placed === cards.base ? pickKeys(local, seat) : []}
          match={matchOn(context, placed.card)}
          miss={missOf(context, seat)}
          isLocked={seconds > 0}
          onPick={(symbol) => dispatch({ type: 'claim', claim: claimAt(cards, symbol) })}
        />
        {hasTarget && (
          <span className={styles.label} aria-hidden>
            {label}
          </span>
        )}
      </div>
    );
  }

  return (
    <section
      className={styles.area}
      aria-label={names[seat]}
      data-shared={isShared}
      data-pair={hasTarget}
    >
      <div className={styles.space} data-pair={hasTarget}>
        <div className={hasTarget ? styles.pair : styles.single}>
          {playerCards && playingCard(playerCards, playerCards.base)}
          {playerCards && hasTarget && playingCard(playerCards, playerCards.target)}
          {!playerCards && (
            <>
              <div className={styles.card}>
                <CardBack />
              </div>
              <p className={styles.safe}>{t('table.safe')}</p>
            </>
          )}
          {seconds > 0 && <p className={styles.lock}>{t('table.locked', { seconds })}</p>}
        </div>
      </div>
      <div className={styles.foot}>
        {isShared && <NameTag context={context} seat={seat} />}
        <Targets context={context} seat={seat} playerCards={playerCards} />
      </div>
    </section>
  );
}
