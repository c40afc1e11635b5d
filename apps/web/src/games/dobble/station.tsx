import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  cardLabel,
  claimAt,
  matchOn,
  missOf,
  pickKeys,
  secondsLocked,
  stationOf,
  type PlacedCard,
  type Station as Cards,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { CardBack } from './backdrop.js';
import { PlayingCard } from './playing-card.js';
import { NameTag } from './roster.js';
import type { TableScene } from './scene.js';
import styles from './station.module.css';
import { Targets } from './targets.js';

interface StationProps {
  readonly scene: TableScene;
  readonly seat: number;
  /** False where the card to match with lies in the middle, for everyone. */
  readonly hasTarget: boolean;
}

/** One person's part of the table: their cards, and the others that they can turn to. */
export function Station({ scene, seat, hasTarget }: StationProps): ReactNode {
  const { view, names, local, aims, dispatch } = scene;
  const t = useMessages(dobbleMessages);
  const station = stationOf(view, seat, aims);
  const seconds = secondsLocked(scene, seat);
  const isShared = local.length > 1;

  function playingCard(cards: Cards, placed: PlacedCard): ReactNode {
    const label = cardLabel(scene, placed, t);
    return (
      <div className={styles.card}>
        <PlayingCard
          card={placed.card}
          label={label}
          faceOf={scene.faceOf}
          keys={placed === cards.base ? pickKeys(local, seat) : []}
          match={matchOn(scene, placed.card)}
          miss={missOf(scene, seat)}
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
    <section className={styles.station} aria-label={names[seat]} data-shared={isShared}>
      <div className={styles.space}>
        <div className={hasTarget ? styles.pair : styles.single}>
          {station && playingCard(station, station.base)}
          {station && hasTarget && playingCard(station, station.target)}
          {!station && (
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
        {isShared && <NameTag scene={scene} seat={seat} />}
        <Targets scene={scene} seat={seat} station={station} />
      </div>
    </section>
  );
}
