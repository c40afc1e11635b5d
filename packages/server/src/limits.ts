/** The server's limits. The manual for hosts states each of them. */
export const LIMITS = {
  bodyBytes: 16_000,
  /** For one address. A class of 40 may each send more than one request a second. */
  requestsAMinute: 3000,
  openGames: 500_000,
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
  openRooms: 2000,
  /** For one address, over all the servers of one database. */
  roomsAnHour: 200,
  /** For one address, over all the servers of one database. */
  wrongCodesAMinute: 60,
  sockets: 10_000,
  socketsAnAddress: 1000,
  /** For one socket message. A room's longest word list fits, in any script. */
  messageBytes: 20_000,
  /** For one socket. Those past it are refused, and at twice as many the socket is closed. */
  messagesASecond: 20,
} as const;
