import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { winnerText, type TableState } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Panel } from '../../../shell/panel.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Podium } from '../podium.js';
import type { Faces } from '../use-faces.js';
import { waitingText } from './drawing/wording.js';
import type { MemberProps } from './member-props.js';
import { RoomTurns } from './room-turns.js';

interface ResultProps extends MemberProps {
  readonly table: TableState;
  readonly faces: Faces;
}

/** The podium, from which the host calls a rematch. */
export function Result({ display: { view }, id, dispatch, table, faces }: ResultProps): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const waiting = waitingText(view, id, t);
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
    <Panel title={winnerText(table, tGame)} actions={actions}>
      <Podium table={table} />
      {view.queue && typeof faces === 'object' && (
        <RoomTurns settings={view.settings} queue={view.queue} symbols={faces.symbols} />
      )}
      {waiting && <p>{waiting}</p>}
    </Panel>
  );
}
