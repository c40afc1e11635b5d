import type { PlayableDeck } from '@sprout-arcade/maker/play';
import { ITEMS } from '@sprout-arcade/maker/storage';
import { workStore } from './work-store.js';

export type { PlayableDeck };

/** The maker's deck, or null if there is none that can be read. */
export async function loadHomeMadeDeck(): Promise<PlayableDeck | null> {
  try {
    const text = await workStore.readLatest(ITEMS.project);
    if (text === undefined) return null;
    // Most who open the game have made no deck, and need none of the engine.
    const { readPlayableDeck } = await import('./playable-deck.js');
    return readPlayableDeck(text);
  } catch {
    // The maker reports what is wrong, and sets it aside, when it is next opened.
    return null;
  }
}
