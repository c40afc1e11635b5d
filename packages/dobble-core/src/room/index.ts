export { applyCommand, type Command, type Occasion, type Outcome } from './commands.js';
export { attendRoom } from './deadlines.js';
export { ownPoolOf, waitingSymbols } from './deal.js';
export { ROOM_LIMITS } from './limits.js';
export { joinRoom, rejoinRoom, type Admission } from './members.js';
export {
  readRoomReply,
  readRoomRequest,
  type Entrance,
  type RoomReply,
  type RoomRequest,
  type Ticket,
} from './messages.js';
export { makeRoomCode, nicknameKey, readNickname, readRoomCode, ROOM_CODE_COUNT } from './names.js';
export type { Refusal, Refused } from './refusal.js';
export {
  createRoom,
  readRoom,
  ROOM_VERSION,
  type Game,
  type Member,
  type Person,
  type Role,
  type Room,
} from './room.js';
export { DECK_PREFIX, type RoomSettings } from './settings.js';
export { readRoomView, viewRoom, type GameView, type MemberView, type RoomView } from './view.js';
