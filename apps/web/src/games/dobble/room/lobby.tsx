import type { Ticket } from '@sprout-arcade/dobble-core/room';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { SlidersHorizontal } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../shell/button.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Summary } from '../summary.js';
import type { Faces } from '../use-faces.js';
import { isWatcher } from './control/members.js';
import { startingSettings } from './control/settings.js';
import { deckOf } from './drawing/deck.js';
import { waitingText } from './drawing/wording.js';
import { Invitation } from './invitation.js';
import type { MemberProps } from './member-props.js';
import { People } from './people.js';
import { RoomTurns } from './room-turns.js';
import { SettingsDialog } from './settings-dialog.js';
import styles from './lobby.module.css';

interface LobbyProps extends MemberProps {
  readonly ticket: Ticket;
  readonly faces: Faces;
}

/** Where a room waits: how to join it, who has, and what will be played. */
export function Lobby({ ticket, faces, ...memberProps }: LobbyProps): ReactNode {
  const { display, id, dispatch } = memberProps;
  const { view } = display;
  const settings = useMemo(() => startingSettings(view), [view]);
  const { way, symbols, symbolsPerCard: perCard, maxCards: cardCount } = settings;
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const [isChoosing, setIsChoosing] = useState(false);
  const isHost = id === view.hostId;
  const waiting = waitingText(view, id, t);
  const deck = deckOf(symbols);

  return (
    <div className={styles.scroller}>
      <div className={styles.lobby}>
        <Invitation code={view.code} />
        <section className={styles.game} aria-label={t('lobby.game')}>
          <h2>{tGame(`way.${way}`)}</h2>
          <p>{tGame(`rule.${way}`)}</p>
          <Summary
            phrases={[
              'words' in symbols ? t('words.deck') : tGame(`deck.${deck}`),
              tGame('summary.cards', { cardCount, perCard }),
            ]}
          />
          {faces === 'failed' && <p className={styles.waiting}>{tGame('table.failed')}</p>}
          {deck === 'home-made' && typeof faces === 'object' && (
            <RoomTurns settings={settings} queue={view.queue} symbols={faces.symbols} />
          )}
          {isHost && (
            <ButtonRow>
              <Button
                look="primary"
                shortcut="Enter"
                disabled={waiting !== ''}
                onClick={() => dispatch({ type: 'start' })}
              >
                {tGame('keys.start')}
              </Button>
              <Button onClick={() => setIsChoosing(true)}>
                <SlidersHorizontal />
                {t('lobby.change')}
              </Button>
            </ButtonRow>
          )}
          {isWatcher(view, id) && <p className={styles.waiting}>{t('game.watching')}</p>}
          {waiting && <p className={styles.waiting}>{waiting}</p>}
        </section>
        <section>
          <People {...memberProps} />
        </section>
      </div>
      {isChoosing && isHost && (
        <SettingsDialog
          view={view}
          ticket={ticket}
          faces={faces}
          onSave={(chosen) => dispatch({ type: 'configure', settings: chosen })}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </div>
  );
}
