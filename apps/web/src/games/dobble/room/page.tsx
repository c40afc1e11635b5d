import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { GameFrame } from '../../../shell/game-frame.js';
import { host } from '../../../shell/host.js';
import { useKeys } from '../../../shell/use-keys.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import { Backdrop } from '../backdrop.js';
import { Help } from '../help.js';
import { createRoomController, ROOM_TICK_MS } from './control/controller.js';
import { roomKeys } from './control/keys.js';
import { socketTransport } from './control/socket.js';
import type { RoomIntent } from './control/state.js';
import { deckOf } from './drawing/deck.js';
import { announceRoom, noticeText } from './drawing/wording.js';
import { JoinForm } from './join-form.js';
import { NoServer } from './no-server.js';
import { PeopleButton } from './people-button.js';
import { Room } from './room.js';

/** One Match online: `?room` makes or joins a room, and `?room=CODE` is a room's own address. */
export default function RoomPage(): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const [query, setQuery] = useSearchParams();
  const invited = query.get('room') ?? '';
  const [controller] = useState(() => createRoomController(host, socketTransport, invited));
  const state = useStore(controller);
  const { status, ticket, display } = state;

  useKeys((key, event) => !event.repeat && controller.press(key));
  useEffect(() => controller.connect(), [controller]);
  useEffect(() => {
    const timer = setInterval(controller.tick, ROOM_TICK_MS);
    return () => clearInterval(timer);
  }, [controller]);
  // The address holds the code, so that a reload finds the ticket.
  useEffect(() => {
    if (ticket && ticket.code !== invited) setQuery({ room: ticket.code }, { replace: true });
  }, [ticket, invited, setQuery]);

  function dispatch(intent: RoomIntent): void {
    controller.dispatch(intent);
    if (intent.type === 'leave') setQuery({ room: '' }, { replace: true });
  }

  const memberProps = ticket && display && { display, id: ticket.id, dispatch };
  const canJoin = status === 'up' && !ticket;
  return (
    <GameFrame
      game="dobble"
      keys={roomKeys(state)}
      labelOf={tGame}
      announcement={announceRoom(state, t, tGame)}
      help={<Help deck={display && deckOf(display.view.settings.symbols)} />}
      actions={
        memberProps?.display.view.game && (
          <PeopleButton notice={noticeText(state, t)} {...memberProps} />
        )
      }
    >
      {memberProps ? <Room state={state} ticket={ticket} {...memberProps} /> : <Backdrop />}
      {canJoin && <JoinForm state={state} invited={invited} dispatch={dispatch} />}
      {!canJoin && !memberProps && <NoServer state={state} />}
    </GameFrame>
  );
}
