import * as z from 'zod/mini';
import { jsonFormat } from '../format.js';
import type { Host } from '../host.js';
import { openSlot } from '../slot.js';
import { createStore, type Store } from '../store.js';
import type { Game } from './game.js';
import { RULES } from './mode.js';

/** Sproutle's switches, in menu order. */
export const SETTING_NAMES = ['hard', 'colourBlind'] as const;

type Settings = Readonly<Record<(typeof SETTING_NAMES)[number], boolean>>;

/** The switches, and the means to set them. */
export interface SettingsStore extends Store<Settings> {
  readonly change: (changes: Partial<Settings>) => void;
}

/** Whether hard mode binds a game's next guess. It never does on several boards. */
export function isHardMode({ kind }: Game, settings: SettingsStore): boolean {
  return settings.getState().hard && RULES[kind].boards === 1;
}

/** Sproutle's switches, remembered between visits. */
export function createSettings(host: Host): SettingsStore {
  const format = jsonFormat<Settings>(z.object({ hard: z.boolean(), colourBlind: z.boolean() }));
  const slot = openSlot(host, 'wordle-settings.json', format);
  const [store, setState] = createStore(slot.load() ?? { hard: false, colourBlind: false });

  function change(changes: Partial<Settings>): void {
    setState({ ...store.getState(), ...changes });
    slot.save(store.getState());
  }

  return { ...store, change };
}
