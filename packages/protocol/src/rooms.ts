// The bodies of One Match's room messages are published by dobble-core, which must stand alone, so
// their types and schemas are defined there. This file puts them on the socket's events.
import {
  ROOM_VERSION,
  type RoomReply,
  type RoomRequest,
  type RoomView,
} from '@sprout-arcade/dobble-core/room';
import type { ClientEvents, ServerEvents } from './socket.js';

export { readRoomReply, readRoomRequest, readRoomView } from '@sprout-arcade/dobble-core/room';
export {
  DECK_LIMITS,
  deckRulesRoute,
  memberHeaders,
  roomDeckRoute,
  sendDeckRoute,
  type DeckUpload,
  type RoomDeck,
  type SentSide,
} from './room-decks.js';

/** A request as it is sent. */
export type RoomMessage = RoomRequest & { readonly version: typeof ROOM_VERSION };

/** What a room's client emits. */
export type RoomClientEvents = ClientEvents<RoomMessage, RoomReply>;

/** What the server emits to a room's members. */
export type RoomServerEvents = ServerEvents<RoomView>;

/** The message that `readRoomRequest` reads as this request. */
export function roomMessage(request: RoomRequest): RoomMessage {
  return { version: ROOM_VERSION, ...request };
}
