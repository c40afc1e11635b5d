import {
  MENU,
  parseSave,
  pressKey,
  type Game,
  type Outcome,
  type SaveStore,
} from '@sprout-arcade/byow-core';
import type { Host } from '../host.js';
import { createStore, type Store } from '../store.js';
import { openByowSave } from './save.js';

/** The session, with the events of the last key that did something. */
export interface ByowState extends Outcome {
  /** The saved game as it was when the menu opened. */
  readonly saved: Game | null;
}

/** Build Your Own World, for any front end. A front end leaves once the screen is `closed`. */
export interface ByowController extends Store<ByowState> {
  /** Takes a key named as in `KeyboardEvent.key`, and says whether it meant anything. */
  readonly press: (key: string) => boolean;
  /** Types the keys that a button stands for. */
  readonly type: (keys: readonly string[]) => void;
  /** Replaces the seed being typed with a short random one. */
  readonly pickSeed: () => void;
  /** Carries on the game in a save file, without touching the stored one, or says why not. */
  readonly open: (text: string) => 'damaged' | 'newer' | null;
}

/** Short enough to read out to a friend. */
const PICKED_SEEDS = 1_000_000;

/** Opens the game at its menu. */
export function createByowController(host: Host): ByowController {
  const slot = openByowSave(host);
  const saves: SaveStore = {
    load: slot.load,
    save(game) {
      if (!slot.save(game)) throw new Error('the storage refused the save');
    },
  };
  const [store, setState] = createStore<ByowState>({
    session: MENU,
    events: [],
    saved: slot.peek(),
  });

  function press(key: string): boolean {
    const { session, saved } = store.getState();
    const outcome = pressKey(session, key, { store: saves });
    if (outcome.session === session && outcome.events.length === 0) return false;
    setState({ ...outcome, saved: outcome.session.screen === 'menu' ? slot.peek() : saved });
    return true;
  }

  function type(keys: readonly string[]): void {
    const { session } = store.getState();
    // A colon left over from the keyboard would swallow the button's first key.
    if (session.screen === 'game' && session.afterColon) press('Escape');
    for (const key of keys) press(key);
  }

  function pickSeed(): void {
    if (store.getState().session.screen !== 'seed') return;
    type(['Escape', 'N', ...Array.from(String(host.newSeed() % PICKED_SEEDS))]);
  }

  function open(text: string): 'damaged' | 'newer' | null {
    const reading = parseSave(text);
    if ('fault' in reading) return reading.fault;
    const outcome = pressKey(MENU, 'L', { store: { ...saves, load: () => reading.value } });
    setState({ ...store.getState(), ...outcome });
    return null;
  }

  return { ...store, press, type, pickSeed, open };
}
