import type { Picture } from '@sprout-arcade/dobble-print';
import { dobbleMessages, type DobbleState, type Intent } from '@sprout-arcade/play/dobble';
import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { PlayingCard } from './playing-card.js';
import styles from './table.module.css';

const SEATS = ['held', 'drawn'] as const;

interface TableProps {
  readonly state: DobbleState;
  readonly pictures: readonly Picture[];
  readonly dispatch: (intent: Intent) => void;
}

/** The two piles, with a card face up on each while the game runs. */
export function Table({
  state: { phase, race, table },
  pictures,
  dispatch,
}: TableProps): ReactNode {
  const t = useMessages(dobbleMessages);
  return (
    <div className={styles.area}>
      <div className={styles.table}>
        {SEATS.map((seat) => (
          <div key={seat} className={styles[seat]}>
            <div className={styles.back}>
              <Sprout />
            </div>
          </div>
        ))}
        {table &&
          SEATS.map((seat) => (
            // Keyed by card, so that the card just won slides across to the player's pile.
            <div key={table[seat].id} className={styles[seat]} data-face-up>
              <PlayingCard
                card={table[seat]}
                label={t(`card.${seat}`)}
                pictures={pictures}
                hasKeys={seat === 'drawn'}
                match={phase === 'matched' ? table.match : undefined}
                ruledOut={race.ruledOut}
                dispatch={dispatch}
              />
            </div>
          ))}
      </div>
    </div>
  );
}
