import type { IgnoredClue } from '@sprout-arcade/wordle-core';
import type { Host } from '../host.js';
import type { Game } from './game.js';
import type { Kind } from './mode.js';

/** Why a server gave no answer. */
export interface Outage {
  readonly code: 'offline' | 'busy';
}

/** Why the draft was not taken as a guess. It costs nothing. */
export type Refusal = { readonly code: 'short' | 'unknown' } | IgnoredClue | Outage;

/** Why there is no game to show. */
export type Problem = Outage | { readonly code: 'link' | 'day' | 'length' | 'words' | 'unhosted' };

/** What differs between modes: where a word comes from, and who scores a guess. */
export interface Referee {
  /** The name that the mode's latest game is stored under. */
  readonly name: string;
  readonly start: (last: Game | null) => Game | Promise<Game | Problem>;
  /** Brings a stored game up to date. */
  readonly resume?: (game: Game) => Promise<Game>;
  /** Takes a guess of the right length. */
  readonly judge: (game: Game, guess: string) => Game | Refusal | Promise<Game | Refusal>;
}

/** The id of a game that no other is the same as. */
export function newGameId(host: Host, kind: Kind): string {
  return `${kind}-${host.newSeed().toString(36)}-${host.newSeed().toString(36)}`;
}
