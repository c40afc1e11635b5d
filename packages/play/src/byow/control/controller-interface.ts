import type { Direction, Position } from '@sprout-arcade/byow-core';
import type { Store } from '../../store.js';
import type { ByowState } from './state.js';

/** Build Your Own World, for any front end. A front end leaves once the screen is `closed`. */
export interface ByowController extends Store<ByowState> {
  /** Takes a key named as in `KeyboardEvent.key`, and says whether it meant anything. */
  readonly press: (key: string) => boolean;
  /** Types the keys that a button stands for. */
  readonly type: (keys: readonly string[]) => void;
  /** Takes a click on a cell of the map. */
  readonly walkTo: (position: Position) => void;
  /** Takes text that is pasted on the seed screen. */
  readonly paste: (text: string) => void;
  /** Turns the view to a heading, or with `open` away from a wall that is just ahead. */
  readonly face: (heading: Direction | 'open') => void;
  /** Moves a playback on. Call it each frame while there is one. */
  readonly advance: (elapsedMs: number) => void;
  /** Opens the game last played, or else the saved one. With neither, the menu stays. */
  readonly resume: () => void;
  /** Opens the game in a save file, as the one to continue. Returns why it cannot, or null. */
  readonly open: (text: string) => 'damaged' | 'newer' | null;
  /** Catches up with other tabs. */
  readonly refresh: () => void;
  /** Keeps the game in play among the earlier runs, for a front end that closes without `:Q`. */
  readonly dispose: () => void;
}

/** How one front end differs from another. */
export interface ControllerOptions {
  /** Whether each move is stored, for Continue to open. */
  readonly autosaves?: boolean;
  /** While this is true, a player who arrives on a floor is turned away from any wall just ahead. */
  readonly isFirstPerson?: () => boolean;
}
