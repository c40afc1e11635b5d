import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import {
  announceRoom,
  createRoomClient,
  ROOM_TICK_MS,
  roomKeys,
  type RoomIntent,
} from '@sprout-arcade/play/dobble/room';
import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { GameFrame } from '../../../shell/game-frame.js';
import { host } from '../../../shell/host.js';
import { useKeys } from '../../../shell/use-keys.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import { Backdrop } from '../backdrop.js';
import { Help } from '../help.js';
import { deckOf } from './deck-of.js';
import { Entrance } from './entrance.js';
import { NoServer } from './no-server.js';
import { PeopleButton } from './people-button.js';
import { Room } from './room.js';
import { socketTransport } from './socket.js';

/** One Match online: `?room` makes or joins a room, and `?room=CODE` is a room's own address. */
export default function RoomPage(): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const [query, setQuery] = useSearchParams();
  const invited = query.get('room') ?? '';
  const [client] = useState(() => createRoomClient(host, socketTransport, invited));
  const state = useStore(client);
  const { link, ticket, sight } = state;

  useKeys((key, event) => !event.repeat && client.press(key));
  useEffect(() => client.connect(), [client]);
  useEffect(() => {
    const timer = setInterval(client.tick, ROOM_TICK_MS);
    return () => clearInterval(timer);
  }, [client]);
  // A reload finds the seat by the address.
  useEffect(() => {
    if (ticket && ticket.code !== invited) setQuery({ room: ticket.code }, { replace: true });
  }, [ticket, invited, setQuery]);

  function dispatch(intent: RoomIntent): void {
    client.dispatch(intent);
    if (intent.type === 'leave') setQuery({ room: '' }, { replace: true });
  }

  const inside = ticket && sight && { sight, id: ticket.id, dispatch };
  const isOpen = link === 'up' && !ticket;
  return (
    <GameFrame
      game="dobble"
      keys={roomKeys(state)}
      labelOf={tGame}
      announcement={announceRoom(state, t, tGame)}
      help={<Help deck={sight && deckOf(sight.view.settings.symbols)} />}
      actions={inside?.sight.view.game && <PeopleButton {...inside} />}
    >
      {inside ? <Room state={state} {...inside} /> : <Backdrop />}
      {isOpen && <Entrance state={state} invited={invited} dispatch={dispatch} />}
      {!isOpen && !inside && <NoServer state={state} />}
    </GameFrame>
  );
}
