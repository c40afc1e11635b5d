import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { matchOn, playerCardsOf, TARGET_SIDE } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { guardBoard } from '../../shell/tap-guard.js';
import { useMessages } from '../../shell/use-messages.js';
import { Gallery } from './gallery.js';
import { StillCard } from './playing-card.js';
import { Roster } from './roster.js';
import type { TableContext } from './table-context.js';
import { PlayerArea } from './player-area.js';
import styles from './table.module.css';

/** The scores and the cards, laid out for however many people play on this screen. */
export function Table({ context }: { readonly context: TableContext }): ReactNode {
  const { view, local, aims, sidesOf } = context;
  const t = useMessages(dobbleMessages);
  const isShared = local.length > 1;
  // A touch on a shared card could be anyone's, so each person gets their own copy of the target.
  // A central target is drawn only once, since everyone then picks on their own card.
  const isRound = isShared && playerCardsOf(view, 0, aims)?.target.where === 'centre';

  return (
    <>
      {!isShared && view.seats.length > 1 && <Roster context={context} />}
      <div ref={guardBoard} className={styles.area}>
        {local.length === 0 ? (
          <Gallery context={context} />
        ) : (
          <div className={styles.areas} data-people={local.length} data-round={isRound}>
            {local.map((seat) => (
              <PlayerArea key={seat} context={context} seat={seat} hasTarget={!isRound} />
            ))}
            {isRound && view.centre && (
              <div className={styles.centre}>
                <StillCard
                  card={view.centre}
                  side={TARGET_SIDE}
                  sidesOf={sidesOf}
                  match={matchOn(context, view.centre)}
                  label={t('card.centre')}
                />
              </div>
            )}
          </div>
        )}
      </div>
    </>
  );
}
