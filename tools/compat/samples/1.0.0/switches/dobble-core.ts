// Each switch stops compiling when its union gains or loses a member.
import type { BotLevel, Completion, DeckProblem, Shortfall, Verdict, Way } from '@sprout-arcade/dobble-core';
import type { Command, Entrance, Refusal, Role, RoomRequest } from '@sprout-arcade/dobble-core/room';

export function onBotLevel(value: BotLevel): unknown {
  switch (value) {
    case 'gentle': case 'keen': case 'sharp':
      return value;
    default:
      return value satisfies never;
  }
}

export function onCompletion(value: Completion): unknown {
  switch (value.code) {
    case 'ambiguous': case 'invalid': case 'lost-symbols': case 'no-complete-deck':
    case 'rebuilt': case 'size': case 'undecided': case 'uneven':
      return value;
    default:
      return value satisfies never;
  }
}

export function onDeckProblem(value: DeckProblem): unknown {
  switch (value.code) {
    case 'many-matches': case 'no-cards': case 'no-match': case 'repeated-symbol':
      return value;
    default:
      return value satisfies never;
  }
}

export function onShortfall(value: Shortfall): unknown {
  switch (value) {
    case 'bruck-ryser': case 'computer-search': case 'open':
      return value;
    default:
      return value satisfies never;
  }
}

export function onVerdict(value: Verdict): unknown {
  switch (value) {
    case 'late': case 'locked': case 'right': case 'wrong':
      return value;
    default:
      return value satisfies never;
  }
}

export function onWay(value: Way): unknown {
  switch (value) {
    case 'compost': case 'harvest': case 'posy': case 'prickle': case 'weeds':
      return value;
    default:
      return value satisfies never;
  }
}

export function onCommand(value: Command): unknown {
  switch (value.type) {
    case 'claim': case 'configure': case 'leave': case 'lobby': case 'lock': case 'remove':
    case 'role': case 'start':
      return value;
    default:
      return value satisfies never;
  }
}

export function onEntrance(value: Entrance): unknown {
  switch (value.type) {
    case 'create': case 'join': case 'rejoin':
      return value;
    default:
      return value satisfies never;
  }
}

export function onRefusal(value: Refusal): unknown {
  switch (value) {
    case 'bad-nickname': case 'invalid': case 'locked': case 'nickname-taken': case 'no-place':
    case 'no-room': case 'no-seat': case 'not-host': case 'not-now': case 'removed':
    case 'room-full': case 'server-full': case 'too-fast': case 'too-few-cards':
    case 'too-few-players': case 'too-many-guesses': case 'too-many-rooms': case 'unavailable':
    case 'version':
      return value;
    default:
      return value satisfies never;
  }
}

export function onRole(value: Role): unknown {
  switch (value) {
    case 'player': case 'watcher':
      return value;
    default:
      return value satisfies never;
  }
}

export function onRoomRequest(value: RoomRequest): unknown {
  switch (value.type) {
    case 'claim': case 'configure': case 'create': case 'join': case 'leave': case 'lobby':
    case 'lock': case 'rejoin': case 'remove': case 'role': case 'start':
      return value;
    default:
      return value satisfies never;
  }
}
