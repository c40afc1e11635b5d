import { MAX_PLAYERS } from '../ways/play.js';

/** How much a room holds, and how long it waits. */
export const ROOM_LIMITS = {
  fewestPlayers: 2,
  players: MAX_PLAYERS,
  watchers: 32,
  /** In characters as a reader counts them: an emoji is one. */
  nicknameLength: 20,
  fewestPerCard: 3,
  mostPerCard: 12,
  /** All that a deck of 12 a card can use. */
  symbols: 133,
  /** In a deck that is kept beside the room. Each game deals some of them. */
  deckSymbols: 600,
  /** In UTF-16 units. */
  wordLength: 40,
  countdownMs: 3000,
  /** How often a server should call `attendRoom` for the members who are connected to it. */
  attendEveryMs: 3000,
  /** Unseen for this long, a member is shown as away, and is not dealt in. */
  awayMs: 8000,
  /** Unseen for this long, the host hands the role on. */
  hostGraceMs: 30_000,
  /** Unseen for this long, a player is out of a game that cannot go on without them. */
  forfeitMs: 45_000,
  /** Unseen for this long, a member who is not in a game gives up their place. */
  placeKeptMs: 10 * 60_000,
  /** A room in which nobody does anything for this long is closed. */
  idleMs: 60 * 60_000,
} as const;
