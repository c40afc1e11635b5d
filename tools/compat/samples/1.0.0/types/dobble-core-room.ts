import type { Claim, Table, TableView, Verdict, Way } from '@sprout-arcade/dobble-core';
import type {
  Admission,
  Command,
  Entrance,
  Game,
  GameView,
  Member,
  MemberView,
  Occasion,
  Outcome,
  Person,
  ROOM_LIMITS,
  ROOM_VERSION,
  Refusal,
  Refused,
  Role,
  Room,
  RoomReply,
  RoomRequest,
  RoomSettings,
  RoomView,
  Ticket,
  applyCommand,
  attendRoom,
  createRoom,
  joinRoom,
  makeRoomCode,
  readNickname,
  readRoom,
  readRoomCode,
  readRoomReply,
  readRoomRequest,
  readRoomView,
  rejoinRoom,
  viewRoom,
} from '@sprout-arcade/dobble-core/room';
import type { Seed } from '@sprout-arcade/random';
import type { Builds, Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
interface ClaimCommand {
  type: 'claim';
  game: number;
  base: number;
  target: number;
  symbol: number;
}
type HostCommand =
  | {
      type: 'configure';
      settings: RoomSettings;
    }
  | {
      type: 'start';
    }
  | {
      type: 'lobby';
    }
  | {
      type: 'lock';
      isLocked: boolean;
    }
  | {
      type: 'remove';
      id: number;
    };

export type Types = [
  Reads<Admission, { room: Room; id: number }>,
  Builds<Command, ClaimCommand | HostCommand | { type: 'role'; role: Role } | { type: 'leave' }>,
  Builds<
    Entrance,
    | { type: 'create'; nickname: string; settings: RoomSettings }
    | { type: 'join'; code: string; nickname: string; role: Role }
    | { type: 'rejoin'; code: string; token: string }
  >,
  Reads<
    Game,
    { players: readonly Person[]; startsAt: number | null; table: Table; match: Claim | null }
  >,
  Reads<
    GameView,
    {
      number: number;
      players: readonly Person[];
      startsAt: number | null;
      table: TableView;
      match: Claim | null;
    }
  >,
  Reads<Member, Person & { role: Role; key: string; seenAt: number }>,
  Reads<MemberView, Person & { role: Role; isPresent: boolean }>,
  Builds<Occasion, { id: number; now: number; newSeed: () => Seed }>,
  Reads<Outcome, { room: Room; verdict?: Verdict } | Refused>,
  Reads<Person, { id: number; nickname: string }>,
  Reads<Refused, { refusal: Refusal }>,
  Reads<
    Room,
    {
      version: typeof ROOM_VERSION;
      code: string;
      settings: RoomSettings;
      members: readonly Member[];
      hostId: number;
      nextId: number;
      isLocked: boolean;
      removed: readonly string[];
      gamesDealt: number;
      game: Game | null;
      resumedAt: number;
      expiresAt: number;
    }
  >,
  Reads<RoomReply, Partial<Refused> & { ticket?: Ticket; verdict?: Verdict }>,
  Builds<RoomRequest, Entrance | Command>,
  Builds<
    RoomSettings,
    {
      way: Way;
      symbolsPerCard: number;
      maxCards: number;
      symbols: { set: string; count: number } | { words: readonly string[] };
    }
  >,
  Reads<
    RoomView,
    {
      version: typeof ROOM_VERSION;
      code: string;
      revision: number;
      now: number;
      settings: RoomSettings;
      members: readonly MemberView[];
      hostId: number;
      isLocked: boolean;
      game: GameView | null;
    }
  >,
  Builds<Ticket, { code: string; id: number; token: string }>,
];

export type Values = [
  Reads<
    typeof ROOM_LIMITS,
    {
      fewestPlayers: number;
      players: number;
      watchers: number;
      nicknameLength: number;
      fewestPerCard: number;
      mostPerCard: number;
      symbols: number;
      wordLength: number;
      countdownMs: number;
      attendEveryMs: number;
      awayMs: number;
      hostGraceMs: number;
      forfeitMs: number;
      placeKeptMs: number;
      idleMs: number;
    }
  >,
  Reads<typeof ROOM_VERSION, 1>,
  Reads<typeof applyCommand, (room: Room, command: Command, occasion: Occasion) => Outcome>,
  Reads<typeof attendRoom, (room: Room, ids: readonly number[], now: number) => Room>,
  Reads<typeof createRoom, (code: string, settings: RoomSettings, now: number) => Room>,
  Reads<
    typeof joinRoom,
    (
      room: Room,
      newcomer: Pick<Member, 'key' | 'nickname' | 'role'>,
      now: number,
    ) => Admission | Refused
  >,
  Reads<typeof makeRoomCode, (below: (count: number) => number) => string>,
  Reads<typeof readNickname, (typed: string) => string | null>,
  Reads<typeof readRoom, (data: unknown) => Room | null>,
  Reads<typeof readRoomCode, (typed: string) => string | null>,
  Reads<typeof readRoomReply, (data: unknown) => RoomReply>,
  Reads<typeof readRoomRequest, (data: unknown) => Refused | RoomRequest>,
  Reads<typeof readRoomView, (data: unknown) => RoomView | null>,
  Reads<typeof rejoinRoom, (room: Room, key: string, now: number) => Admission | Refused>,
  Reads<typeof viewRoom, (room: Room, revision: number, now: number) => RoomView>,
];
