import * as z from 'zod/mini';
import type { Host } from './host.js';
import { LANGUAGES, type Language } from './messages.js';
import { jsonFormat, openSlot } from './slot.js';
import { createStore, type Store } from './store.js';

/** The themes on offer, in menu order. */
export const THEMES = ['system', 'light', 'dark'] as const;

/** A choice of light or dark, or to follow the system. */
export type Theme = (typeof THEMES)[number];

interface Preferences {
  readonly theme: Theme;
  readonly sound: boolean;
  readonly language: Language;
}

const DEFAULTS: Preferences = { theme: 'system', sound: true, language: 'en' };

interface PreferenceStore extends Store<Preferences> {
  /** Changes some, and takes up what another tab or an import has stored of the rest. */
  readonly change: (changes: Partial<Preferences>) => void;
}

/** The settings that hold in every game, remembered between visits. */
export function createPreferences(host: Host): PreferenceStore {
  const format = jsonFormat<Preferences>(
    1,
    z.object({
      theme: z.enum(THEMES),
      sound: z._default(z.boolean(), DEFAULTS.sound),
      language: z._default(z.enum(LANGUAGES), DEFAULTS.language),
    }),
  );
  const slot = openSlot(host, 'preferences.json', format);
  const [store, setState] = createStore<Preferences>(slot.load() ?? DEFAULTS);
  /** False while storage refuses them, when what it holds is out of date. */
  let isStored = true;

  function change(changes: Partial<Preferences>): void {
    setState({ ...store.getState(), ...(isStored ? slot.peek() : null), ...changes });
    isStored = slot.save(store.getState());
  }

  return { ...store, change };
}
