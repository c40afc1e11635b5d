import { VIEWS, type ViewName } from '@sprout-arcade/tile-renderer';
import * as z from 'zod/mini';
import { jsonFormat } from '../format.js';
import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { openSlot } from '../slot.js';
import { createStore, type Store } from '../store.js';
import type { ByowBinding } from './keys.js';

/** The themes that a world can be drawn in, in menu order. */
export const LOOKS = ['cellar', 'grove', 'frost', 'ember'] as const;

/** One of `LOOKS`. */
export type Look = (typeof LOOKS)[number];

/** How close the browser's camera comes, in menu order. */
export const ZOOMS = ['far', 'near', 'close'] as const;

/** One of `ZOOMS`. */
export type Zoom = (typeof ZOOMS)[number];

/** How the game is shown. None of it is part of a game, so none of it is recorded. */
export interface LooksState {
  readonly look: Look;
  readonly view: ViewName;
  readonly hasMinimap: boolean;
  readonly hasMusic: boolean;
  readonly zoom: Zoom;
}

/** The looks, and the keys that change them. */
export interface Looks extends Store<LooksState> {
  /** Takes a key named as in `KeyboardEvent.key`, and says whether it meant anything. */
  readonly press: (key: string) => boolean;
  readonly change: (changes: Partial<LooksState>) => void;
}

/** Keys that work on every screen. Sound is the browser's own affair. */
export const LOOK_KEYS = {
  view: { keys: ['g'], intent: ['G'], label: 'looks.view' },
  theme: { keys: ['t'], intent: ['T'], label: 'looks.theme' },
  minimap: { keys: ['m'], intent: ['M'], label: 'looks.minimap' },
  sound: { keys: ['y'], intent: ['Y'], label: 'looks.sound' },
} as const satisfies Record<string, ByowBinding>;

const DEFAULTS: LooksState = {
  look: 'cellar',
  view: 'topDown',
  hasMinimap: true,
  hasMusic: true,
  zoom: 'near',
};

function after<Option>(options: readonly Option[], option: Option): Option {
  return options[(options.indexOf(option) + 1) % options.length] ?? option;
}

/** Opens the looks. All are remembered but the view, which always starts top-down. */
export function createLooks(host: Host, { hasViews = false } = {}): Looks {
  const schema = z.object({
    look: z.enum(LOOKS),
    hasMinimap: z.boolean(),
    hasMusic: z.boolean(),
    zoom: z.enum(ZOOMS),
  });
  const slot = openSlot(host, 'byow-looks.json', jsonFormat(schema));
  const [store, setState] = createStore<LooksState>({ ...DEFAULTS, ...slot.load() });

  function change(changes: Partial<LooksState>): void {
    setState({ ...store.getState(), ...changes });
    const { look, hasMinimap, hasMusic, zoom } = store.getState();
    if (Object.keys(changes).some((name) => name !== 'view'))
      slot.save({ look, hasMinimap, hasMusic, zoom });
  }

  function press(key: string): boolean {
    const { look, view, hasMinimap } = store.getState();
    const isFor = (binding: ByowBinding): boolean => findIntent([binding], key) !== undefined;
    if (isFor(LOOK_KEYS.theme)) change({ look: after(LOOKS, look) });
    else if (isFor(LOOK_KEYS.minimap)) change({ hasMinimap: !hasMinimap });
    else if (hasViews && isFor(LOOK_KEYS.view)) change({ view: after(VIEWS, view) });
    else return false;
    return true;
  }

  return { ...store, press, change };
}
