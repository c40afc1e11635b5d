import type { Game } from '@sprout-arcade/byow-core';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import { createSaveFormat } from './save-format.js';
import { AUTOSAVE_NAME, isStored, SLOT_NAMES } from './save-names.js';

/** What a slot holds. */
export type SlotContent = Game | 'unreadable' | null;

/** The stored games, as they were when a menu last opened. */
export interface StoredGames {
  /** The game that `L` loads. */
  readonly saved: Game | null;
  /** The game that Continue opens. */
  readonly autosaved: Game | null;
  readonly slots: readonly SlotContent[];
}

/** The slots, counted from 0, and the autosave. What cannot be read or written is reported. */
interface Saves {
  readonly load: (index: number) => Game | null;
  readonly save: (index: number, game: Game) => boolean;
  readonly loadAutosave: () => Game | null;
  /** Keeps a game for Continue, or forgets it once it is won. */
  readonly autosave: (game: Game) => void;
  /** Tries again to autosave. After one refusal it stops, so as not to complain at every step. */
  readonly retryAutosave: () => void;
  /** Reads every stored game, without setting a damaged one aside. */
  readonly peek: () => StoredGames;
}

/** One stored game: by default, the one that `:Q` saves and `L` loads. */
export function openByowSave(host: Host, name: string = SLOT_NAMES[0]): Slot<Game> {
  return openSlot(host, name, createSaveFormat());
}

/** All the stored games. Without `autosaves`, there is never one to continue. */
export function openSaves(host: Host, autosaves: boolean): Saves {
  const slots = SLOT_NAMES.map((name) => ({ name, ...openByowSave(host, name) }));
  const latest = autosaves ? openByowSave(host, AUTOSAVE_NAME) : null;
  let canAutosave = true;

  function autosave(game: Game): void {
    if (!latest || !canAutosave) return;
    canAutosave = game.state.ending === 'won' ? latest.clear() : latest.save(game);
  }

  function peek(): StoredGames {
    const games = slots.map((slot) => slot.peek());
    return {
      saved: games[0] ?? null,
      autosaved: latest?.peek() ?? null,
      slots: slots.map(
        ({ name }, index) => games[index] ?? (isStored(host, name) ? 'unreadable' : null),
      ),
    };
  }

  return {
    load: (index) => slots[index]?.load() ?? null,
    save: (index, game) => slots[index]?.save(game) ?? false,
    loadAutosave: () => latest?.load() ?? null,
    autosave,
    retryAutosave: () => void (canAutosave = true),
    peek,
  };
}
