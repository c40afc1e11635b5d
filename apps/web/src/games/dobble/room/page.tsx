import { dobbleMessages } from '@sprout-arcade/play/dobble';
import { createRoomClient, ROOM_TICK_MS, type RoomIntent } from '@sprout-arcade/play/dobble/room';
import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { GameFrame } from '../../../shell/game-frame.js';
import { host } from '../../../shell/host.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import { Help } from '../help.js';
import { Backdrop } from './backdrop.js';
import { Entrance, NoServer } from './entrance.js';
import { Room } from './room.js';
import { socketTransport } from './socket.js';

/** One Match online: `?room` makes or joins a room, and `?room=CODE` is a room's own address. */
export default function RoomPage(): ReactNode {
  const t = useMessages(dobbleMessages);
  const [query, setQuery] = useSearchParams();
  const invited = query.get('room') ?? '';
  const [client] = useState(() => createRoomClient(host, socketTransport, invited));
  const state = useStore(client);
  const { link, ticket, sight } = state;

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

  if (ticket && sight)
    return <Room state={state} sight={sight} id={ticket.id} dispatch={dispatch} />;
  return (
    <GameFrame
      game="dobble"
      keys={[]}
      labelOf={t}
      announcement=""
      help={<Help credit={undefined} />}
    >
      <Backdrop />
      {link === 'up' && !ticket ? (
        <Entrance state={state} invited={invited} dispatch={dispatch} />
      ) : (
        <NoServer state={state} />
      )}
    </GameFrame>
  );
}
