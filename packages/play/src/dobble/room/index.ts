export { createRoomClient, ROOM_TICK_MS } from './controller.js';
export { decksOf, firstSettings, roomOffer } from './settings.js';
export type { Sight } from './sight.js';
export { stageOf, type RoomIntent, type RoomState } from './state.js';
export type { Transport } from './transport.js';
export {
  announceRoom,
  hostKeys,
  playersHere,
  problemText,
  roomSeating,
  secondsToStart,
  spacedCode,
  waitingText,
} from './wording.js';
export { roomMessages } from './messages/index.js';
