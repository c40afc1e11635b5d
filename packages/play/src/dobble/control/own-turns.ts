import type { Host } from '../../host.js';
import { openDeckMemory, type DeckMemory } from '../storage/deck-memory.js';
import type { DeckSource } from './decks.js';
import type { DobbleGame } from './game.js';

/** What the home-made deck carries from one game to the next. */
export interface OwnTurns {
  readonly read: () => DeckMemory;
  readonly choosePerCard: (perCard: number) => void;
  /** Counts a game's symbols as having had their turn, unless a later game has been counted. */
  readonly count: (game: DobbleGame) => void;
}

/** Opens what is remembered of the home-made deck. Where storage fails, it lasts for this visit. */
export function openOwnTurns(host: Host, deck: DeckSource | undefined): OwnTurns {
  const slot = deck && openDeckMemory(host, deck.key);
  let unsaved: DeckMemory | null = null;
  const read = (): DeckMemory => unsaved ?? slot?.load() ?? {};

  function change(changes: DeckMemory): void {
    const memory = { ...read(), ...changes };
    unsaved = slot?.save(memory) ? null : memory;
  }

  return {
    read,
    choosePerCard: (perCard) => change({ perCard }),
    count({ turns }) {
      if (turns?.before.join() !== (read().queue ?? []).join()) return;
      if (turns.queue.join() !== turns.before.join()) change({ queue: turns.queue });
    },
  };
}
