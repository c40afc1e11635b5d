import { VIEWS, type ViewName } from '@sprout-arcade/tile-renderer';
import type { Host } from '../../host.js';
import { findIntent } from '../../keys.js';
import { createStore, type Store } from '../../store.js';
import { createLookSettings, LOOKS, type LookSettings } from '../storage/look-settings.js';
import type { ByowBinding } from './keys.js';

/** How the game is shown. None of it is part of a game, so none of it is recorded. */
export interface LooksState extends LookSettings {
  readonly view: ViewName;
}

/** The looks, and the keys that change them. */
export interface Looks extends Store<LooksState> {
  /** Takes a key named as in `KeyboardEvent.key`, and says whether it meant anything. */
  readonly press: (key: string) => boolean;
  readonly change: (changes: Partial<LooksState>) => void;
}

/** Keys that work on every screen. Only the browser has sound, so it handles that key itself. */
export const LOOK_KEYS = {
  view: { keys: ['g'], intent: ['G'], label: 'looks.view' },
  theme: { keys: ['t'], intent: ['T'], label: 'looks.theme' },
  minimap: { keys: ['m'], intent: ['M'], label: 'looks.minimap' },
  sound: { keys: ['y'], intent: ['Y'], label: 'looks.sound' },
} as const satisfies Record<string, ByowBinding>;

function nextOption<Option>(options: readonly Option[], option: Option): Option {
  return options[(options.indexOf(option) + 1) % options.length] ?? option;
}

/** Opens the looks. All are remembered but the view, which always starts top-down. */
export function createLooks(host: Host, { hasViews = false } = {}): Looks {
  const settings = createLookSettings(host);
  const [store, setState] = createStore<LooksState>({ ...settings.getState(), view: 'topDown' });

  function change({ view = store.getState().view, ...stored }: Partial<LooksState>): void {
    if (Object.keys(stored).length > 0) settings.change(stored);
    setState({ ...settings.getState(), view });
  }

  function press(key: string): boolean {
    const { look, view, hasMinimap } = store.getState();
    const isFor = (binding: ByowBinding): boolean => findIntent([binding], key) !== undefined;
    if (isFor(LOOK_KEYS.theme)) change({ look: nextOption(LOOKS, look) });
    else if (isFor(LOOK_KEYS.minimap)) change({ hasMinimap: !hasMinimap });
    else if (hasViews && isFor(LOOK_KEYS.view)) change({ view: nextOption(VIEWS, view) });
    else return false;
    return true;
  }

  return { ...store, press, change };
}
