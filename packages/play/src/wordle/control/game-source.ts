import type { IgnoredClue } from '@sprout-arcade/wordle-core';
import type { Host } from '../../host.js';
import type { WordleGame } from './game.js';
import type { ModeName } from './mode.js';

/** Why a server gave no answer. */
export interface Outage {
  readonly code: 'offline' | 'busy';
}

/** Why the draft was not taken as a guess. It costs nothing. */
export type Refusal =
  | { readonly code: 'short' | 'unknown' }
  /** In a class, with the language whose words count beside the teacher's, or `none`. */
  | { readonly code: 'unlisted'; readonly language: string }
  | IgnoredClue
  | Outage;

/** Why there is no game to show. */
export type OpenProblem =
  Outage | { readonly code: 'link' | 'day' | 'length' | 'words' | 'unhosted' };

/** Where a mode's games come from, and where their guesses go: to the core, or to a server. */
export interface GameSource {
  /** The name that the mode's latest game is stored under. */
  readonly name: string;
  readonly start: (last: WordleGame | null) => WordleGame | Promise<WordleGame | OpenProblem>;
  /** Brings a stored game up to date. */
  readonly resume?: (game: WordleGame) => Promise<WordleGame>;
  /** Passes a guess of the right length to the referee. */
  readonly play: (
    game: WordleGame,
    guess: string,
  ) => WordleGame | Refusal | Promise<WordleGame | Refusal>;
}

/** A random id for a new game. */
export function newGameId(host: Host, kind: ModeName): string {
  return `${kind}-${host.newSeed().toString(36)}-${host.newSeed().toString(36)}`;
}
