import { dobbleMessages, winnerText } from '@sprout-arcade/play/dobble';
import {
  roomMessages,
  roomSeating,
  secondsToStart,
  waitingText,
} from '@sprout-arcade/play/dobble/room';
import type { ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Panel } from '../../../shell/panel.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Podium } from '../podium.js';
import { Backdrop } from './backdrop.js';
import type { Inside } from './inside.js';
import styles from './room.module.css';

/** The seconds before the cards turn over, and the rule to play them by. */
export function Countdown({ sight }: Pick<Inside, 'sight'>): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const { way } = sight.view.settings;
  const n = secondsToStart(sight);
  return (
    <>
      <Backdrop />
      <Panel title={t('game.countdown')} actions={null}>
        <p key={n} className={styles.count} role="timer">
          {tGame('number', { n })}
        </p>
        <p>{tGame('help.way', { way: tGame(`way.${way}`), rule: tGame(`rule.${way}`) })}</p>
      </Panel>
    </>
  );
}

/** The podium, from which the host calls a rematch. */
export function Result({ sight: { view, table }, id, dispatch }: Inside): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const seating = roomSeating(view, id);
  const waiting = waitingText(view, id, t);
  if (!table) return null;
  const actions =
    id === view.hostId ? (
      <>
        <Button
          look="primary"
          shortcut="Enter"
          disabled={waiting !== ''}
          onClick={() => dispatch({ type: 'start' })}
        >
          {t('game.rematch')}
        </Button>
        <Button onClick={() => dispatch({ type: 'lobby' })}>{t('game.lobby')}</Button>
      </>
    ) : (
      <Button onClick={() => dispatch({ type: 'leave' })}>{t('lobby.leave')}</Button>
    );
  return (
    <>
      <Backdrop />
      <Panel title={winnerText(table, seating, tGame)} actions={actions}>
        <Podium view={table} names={seating.names} />
        {waiting && <p>{waiting}</p>}
      </Panel>
    </>
  );
}
