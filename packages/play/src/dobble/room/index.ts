export { createRoomClient, ROOM_TICK_MS } from './controller.js';
export { roomKeys } from './keys.js';
export { isWatcher, playersHere } from './members.js';
export { decksOf, firstSettings, fittingSize, roomOffer } from './settings.js';
export { roomTable, secondsToStart, type Sight } from './sight.js';
export { stageOf, type RoomIntent, type RoomState } from './state.js';
export type { Transport } from './transport.js';
export { announceRoom, problemText, spacedCode, waitingText, watchingText } from './wording.js';
