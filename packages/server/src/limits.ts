/** The limits that a host may change. The manual for hosts states each of them. */
export interface HostLimits {
  /** For one address, on each server. New sockets are counted apart, up to the same number. */
  readonly requestsAMinute: number;
  /** For one address, on each server. */
  readonly socketsAnAddress: number;
  /** For one address, over all the servers of one database. */
  readonly roomsAnHour: number;
  /** For one address, over all the servers of one database. */
  readonly lessonsAnHour: number;
  /** Sets how fast one address may try wrong codes: see `groups/code-guard.ts`. */
  readonly hoursToGuess: number;
  /** For one socket. Those past it are refused, and at twice as many the socket is closed. */
  readonly messagesASecond: number;
  /** On each server. */
  readonly sockets: number;
  /** In one database. */
  readonly openRooms: number;
  /** In one database. */
  readonly openGames: number;
  /** For the deck that one room's host has sent, with its pictures. */
  readonly deckMb: number;
  /** For all such decks in one database. */
  readonly allDecksMb: number;
  /** In one database, with those that have closed and not yet expired. */
  readonly lessons: number;
}

/** A whole school shares one address, so these allow for 1,000 pupils who all play at once. */
export const DEFAULT_LIMITS: HostLimits = {
  requestsAMinute: 30_000,
  socketsAnAddress: 3000,
  roomsAnHour: 1000,
  lessonsAnHour: 200,
  hoursToGuess: 30,
  messagesASecond: 20,
  sockets: 10_000,
  // An address can make an hour's rooms at once and as many again before they close, but not these.
  openRooms: 3000,
  openGames: 500_000,
  deckMb: 4,
  allDecksMb: 400,
  lessons: 5000,
};

/** Stands for no limit. It is out of reach, and unlike `Infinity` it fits an integer in SQL. */
export const UNLIMITED = 1_000_000_000;

/**
 * The limits in force, given those that a host chose, where 0 lifts a limit. Lifting the limit on
 * requests also lifts those on an address's sockets, rooms and lessons, unless they were chosen too.
 */
export function resolveLimits(chosen: Partial<HostLimits> = {}): HostLimits {
  const limits = { ...DEFAULT_LIMITS };
  if (chosen.requestsAMinute === 0) {
    Object.assign(limits, { socketsAnAddress: 0, roomsAnHour: 0, lessonsAnHour: 0 });
  }
  for (const name of Object.keys(limits) as (keyof HostLimits)[]) {
    const value = chosen[name] ?? limits[name];
    // Guessing is limited by a time, which 0 lifts as it stands.
    limits[name] = value === 0 && name !== 'hoursToGuess' ? UNLIMITED : value;
  }
  return limits;
}

/** The sizes and times that are the same on every server. The manual for hosts states them too. */
export const LIMITS = {
  bodyBytes: 16_000,
  /** For a new lesson. The longest list fits, in any script, even if its JSON is all escapes. */
  listBytes: 160_000,
  /** For a pile of receipts. The longest fits, in any script. */
  pileBytes: 1_000_000,
  /** A game with no guess for this long is abandoned. */
  idleGameMs: 24 * 60 * 60 * 1000,
  sweepEveryMs: 60_000,
  /** How long a client may take to send its request. */
  requestMs: 30_000,
  /** How long the database may take to connect, or to answer, before it counts as down. */
  databaseMs: 3000,
  /** How long to wait for another process's lock on a SQLite file. The whole server waits. */
  fileLockMs: 1000,
  /** How long requests under way may take once the server is stopping. */
  drainMs: 8000,
  /** For one socket message. A room's longest word list fits, in any script. */
  messageBytes: 20_000,
} as const;
