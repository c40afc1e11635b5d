import type { Ticket } from '@sprout-arcade/dobble-core/room';
import { roomMessages } from '@sprout-arcade/locales/room';
import type { ReactNode } from 'react';
import { useMessages } from '../../../shell/use-messages.js';
import { Backdrop } from '../backdrop.js';
import { Board } from '../board.js';
import { useSounds } from '../use-sounds.js';
import { roomTable } from './control/display.js';
import { stageOf, type RoomState } from './control/state.js';
import { Countdown } from './countdown.js';
import { noticeText, watchingText } from './drawing/wording.js';
import { Lobby } from './lobby.js';
import type { MemberProps } from './member-props.js';
import { Result } from './result.js';
import styles from './room.module.css';
import { useRoomFaces } from './use-room-faces.js';

interface RoomProps extends MemberProps {
  readonly state: RoomState;
  readonly ticket: Ticket;
}

/** A room, from its lobby to its podium. */
export function Room({ state, ticket, ...memberProps }: RoomProps): ReactNode {
  const { display, id, dispatch } = memberProps;
  const { symbols } = display.view.settings;
  const t = useMessages(roomMessages);
  // Loaded while the room waits, so that nobody starts a game behind the rest.
  const faces = useRoomFaces(symbols, ticket);
  const stage = stageOf(display);
  const table = roomTable(display, id);
  useSounds(table);

  return (
    <>
      <Board table={stage === 'playing' ? table : null} faces={faces} dispatch={dispatch}>
        {table?.local.length === 0 && (
          <p className={styles.aside}>{watchingText(display.view, id, t)}</p>
        )}
      </Board>
      {(stage === 'countdown' || stage === 'podium') && <Backdrop />}
      {stage === 'lobby' && <Lobby {...memberProps} ticket={ticket} faces={faces} />}
      {stage === 'countdown' && <Countdown display={display} />}
      {stage === 'podium' && table && <Result {...memberProps} table={table} faces={faces} />}
      <p className={styles.banner} role="alert">
        {noticeText(state, t)}
      </p>
    </>
  );
}
