import {
  cardLabel,
  claimAt,
  dobbleMessages,
  matchOn,
  pickKeys,
  secondsLocked,
  type PlacedCard,
  type Station as Cards,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { CardBack, PlayingCard } from './playing-card.js';
import { NameTag } from './roster.js';
import type { Scene } from './scene.js';
import styles from './station.module.css';
import { Targets } from './targets.js';

interface StationProps {
  readonly scene: Scene;
  readonly seat: number;
  readonly station: Cards | null;
  /** False where the card to match with lies in the middle, for everyone. */
  readonly hasTarget: boolean;
  readonly onTurn: (index: number) => void;
}

/** One person's part of the table: their cards, and the others that they can turn to. */
export function Station({ scene, seat, station, hasTarget, onTurn }: StationProps): ReactNode {
  const { view, names, local, outcome } = scene;
  const t = useMessages(dobbleMessages);
  const seconds = secondsLocked(view, seat, scene.now);
  const isShared = local.length > 1;
  const hasSlipped = seconds > 0 && outcome?.verdict === 'wrong' && outcome.seat === seat;

  function playingCard(cards: Cards, placed: PlacedCard): ReactNode {
    const label = cardLabel(placed, scene, t);
    return (
      <div key={placed.card.id} className={styles.card}>
        <PlayingCard
          card={placed.card}
          label={label}
          faceOf={scene.faceOf}
          keys={placed === cards.base ? pickKeys(local, seat) : []}
          match={matchOn(scene, placed.card)}
          miss={hasSlipped ? outcome.symbol : undefined}
          isLocked={seconds > 0}
          onPick={(symbol) => scene.onClaim(claimAt(cards, symbol))}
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
    <section className={styles.station} aria-label={names[seat]} data-shared={isShared}>
      <div className={styles.space}>
        <div className={hasTarget ? styles.pair : styles.single}>
          {station ? (
            (hasTarget ? [station.base, station.target] : [station.base]).map((placed) =>
              playingCard(station, placed),
            )
          ) : (
            <div className={styles.card}>
              <CardBack />
            </div>
          )}
          {!station && <p className={styles.safe}>{t('table.safe')}</p>}
          {seconds > 0 && <p className={styles.lock}>{t('table.locked', { seconds })}</p>}
        </div>
      </div>
      <div className={styles.foot}>
        {isShared && <NameTag scene={scene} seat={seat} />}
        <Targets scene={scene} seat={seat} station={station} onTurn={onTurn} />
      </div>
    </section>
  );
}
