import type * as z from 'zod/mini';
import { jsonFormat } from './format.js';
import type { Host } from './host.js';
import { openSlot } from './slot.js';
import { createStore, type Store } from './store.js';
import { mergeSettings, type StoredFormat } from './stored-format.js';

/** Some settings, and the means to change them. */
export interface SettingsStore<Settings> extends Store<Settings> {
  /** Changes some, and takes up what another tab or an import has stored of the rest. */
  readonly change: (changes: Partial<Settings>) => void;
  /** Takes up what an import has stored or removed, and stores nothing. */
  readonly refresh: () => void;
}

/** The stored format of some settings. */
export function settingsFormat<Settings extends object>(
  names: RegExp,
  schema: z.ZodMiniType<Settings>,
): StoredFormat<Settings> {
  return { ...jsonFormat(schema), kind: 'settings', names, merge: mergeSettings };
}

/** Settings that are remembered between visits. Where storage fails, they last for this visit. */
export function createSettings<Settings extends object>(
  host: Host,
  name: string,
  format: StoredFormat<Settings>,
  defaults: NoInfer<Settings>,
): SettingsStore<Settings> {
  const slot = openSlot(host, name, format);
  const [store, setState] = createStore<Settings>(slot.load() ?? defaults);
  /** Changes that storage has refused so far. They outrank what it holds. */
  let unsaved: Partial<Settings> = {};

  function change(changes: Partial<Settings>): void {
    unsaved = { ...unsaved, ...changes };
    const next = { ...store.getState(), ...slot.peek(), ...unsaved };
    if (slot.save(next)) unsaved = {};
    setState(next);
  }

  const refresh = (): void => setState({ ...defaults, ...slot.peek(), ...unsaved });

  return { ...store, change, refresh };
}
