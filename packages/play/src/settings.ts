import type { Format } from './format.js';
import type { Host } from './host.js';
import { openSlot } from './slot.js';
import { createStore, type Store } from './store.js';

/** Some settings, and the means to change them. */
export interface SettingsStore<Settings> extends Store<Settings> {
  /** Changes some, and takes up what another tab or an import has stored of the rest. */
  readonly change: (changes: Partial<Settings>) => void;
}

/** Settings that are remembered between visits. Where storage fails, they last for this visit. */
export function createSettings<Settings extends object>(
  host: Host,
  name: string,
  format: Format<Settings>,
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

  return { ...store, change };
}
