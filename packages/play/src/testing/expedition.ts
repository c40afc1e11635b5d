import { createTranslator } from '@sprout-arcade/locales';
import { expeditionMessages } from '@sprout-arcade/locales/expedition';
import {
  createModes,
  expeditionNewsOf,
  expeditionPanelOf,
  joinWords,
  screenOf,
} from '../byow/expedition/index.js';
import { t as classic } from './byow.js';
import { createTestHost } from './host.js';

export const t = joinWords(createTranslator(expeditionMessages), classic);

/** In these tests' strings of keys, a character stands for each key that has none. */
const NAMED_KEYS: Record<string, string> = { '<': 'Escape', '\n': 'Enter', '\b': 'Backspace' };

/** Both modes at the main menu, after some keys. `xw7s` starts the gardener in world 7. */
export function openModes(keys: Iterable<string> = '', host = createTestHost()) {
  const modes = createModes(host, { autosaves: true });
  const { getState, advance } = modes.expedition;
  function keyIn(some: Iterable<string>) {
    for (const key of some) modes.press(NAMED_KEYS[key] ?? key);
    while (getState().playback?.kind === 'walk') advance(1000);
  }
  keyIn(keys);
  return {
    ...modes,
    host,
    keyIn,
    state: getState,
    run: () => getState().run!,
    screen: () => screenOf(getState()),
    panel: () => expeditionPanelOf(getState(), t)!,
    news: () => expeditionNewsOf(getState(), t),
  };
}

/** The keys that give up a run. */
export const GIVE_UP = '<ay';
