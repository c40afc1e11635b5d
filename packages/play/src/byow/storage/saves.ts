import type { Game } from '@sprout-arcade/byow-core';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import { continuesRun, openEarlierRuns, type EarlierRuns } from './earlier-runs.js';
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
  /** How many earlier runs there are. */
  readonly runCount: number;
}

/**
 * The slots, counted from 0, and the autosave. A game is only written over once it, or a later stage
 * of it, is stored elsewhere. What cannot be read or written is reported.
 */
interface Saves {
  readonly runs: EarlierRuns;
  readonly load: (index: number) => Game | null;
  readonly save: (index: number, game: Game) => boolean;
  /** Keeps what a slot holds, for a caller that writes a game there itself. False if storage refuses. */
  readonly makeRoom: (index: number, game: Game) => boolean;
  readonly loadAutosave: () => Game | null;
  /** Keeps a game for Continue. One that is won goes to the earlier runs instead. */
  readonly autosave: (game: Game) => void;
  /** Tries again to autosave. After one refusal it stops, so as not to complain at every step. */
  readonly retryAutosave: () => void;
  /** Adds a game that is being left to the earlier runs, unless it is stored or was never played. */
  readonly keep: (game: Game) => void;
  /** Notes what is stored of a game that has been opened, so that `findNewer` can tell what is new. */
  readonly watch: (game: Game) => void;
  /** The stage that another tab or terminal has played a game on to, since it was opened or saved here. */
  readonly findNewer: (game: Game) => Game | null;
  /** Reads the slots and the autosave, without setting a damaged one aside. */
  readonly peek: () => StoredGames;
}

interface SaveOptions {
  /** Without it, there is never a game to continue. */
  readonly autosaves?: boolean;
  /** Told of each displaced game that goes to the earlier runs. */
  readonly onKept?: (game: Game) => void;
}

/** One stored game. */
function openByowSave(host: Host, name: string): Slot<Game> {
  return openSlot(host, name, createSaveFormat());
}

/** All the stored games. */
export function openSaves(host: Host, { autosaves, onKept }: SaveOptions = {}): Saves {
  const slots = SLOT_NAMES.map((name) => ({ name, ...openByowSave(host, name) }));
  const latest = autosaves ? openByowSave(host, AUTOSAVE_NAME) : null;
  const places = latest ? [...slots, latest] : slots;
  /** Where another tab or terminal shows first that it has played. */
  const watched = latest ?? slots[0];
  const runs = openEarlierRuns(host);
  let canAutosave = true;
  /** The keys of the stages that were already stored when the game in play was opened or saved. */
  let knownStages: readonly string[] = [];

  /** The stored games that continue one, leaving out the place that is about to be written. */
  function stagesFrom(game: Game, except?: Slot<Game>): Game[] {
    return [
      ...places.flatMap((place) => (place === except ? [] : (place.peek() ?? []))),
      ...runs.inWorld(game.seed).map((run) => run.game),
    ].filter((stored) => continuesRun(stored, game));
  }

  function keepDisplaced(game: Game, from?: Slot<Game>): boolean {
    if (stagesFrom(game, from).length > 0) return true;
    const isKept = runs.keep(game);
    if (isKept) onKept?.(game);
    return isKept;
  }

  function watch(game: Game): void {
    watched?.markSeen();
    knownStages = stagesFrom(game).map(({ keys }) => keys);
  }

  function makeRoom(place: Slot<Game>, game: Game): boolean {
    const earlier = place.peek();
    if (!earlier || continuesRun(game, earlier)) return true;
    // A world that was only looked at is not worth keeping, unless the player saved it.
    return (place === latest && earlier.keys === '') || keepDisplaced(earlier, place);
  }

  function replace(place: Slot<Game>, game: Game): boolean {
    if (!makeRoom(place, game) || !place.save(game)) return false;
    runs.removeStagesOf(game);
    watch(game);
    return true;
  }

  /** A won game has nothing to continue, but Continue may hold some other game, which stays. */
  function storeWin(place: Slot<Game>, game: Game): boolean {
    if (stagesFrom(game).length === 0 && !runs.keep(game)) return false;
    const earlier = place.load();
    return earlier && continuesRun(game, earlier) ? place.clear() : true;
  }

  function autosave(game: Game): void {
    if (!latest || !canAutosave) return;
    canAutosave = game.state.ending === 'won' ? storeWin(latest, game) : replace(latest, game);
  }

  function findNewer(game: Game): Game | null {
    if (!watched?.isOutdated()) return null;
    const newer = stagesFrom(game).filter(
      ({ keys }) => keys !== game.keys && !knownStages.includes(keys),
    );
    return newer.sort((a, b) => b.keys.length - a.keys.length)[0] ?? null;
  }

  function peek(): StoredGames {
    const games = slots.map((slot) => slot.peek());
    return {
      saved: games[0] ?? null,
      autosaved: latest?.peek() ?? null,
      slots: slots.map(
        ({ name }, index) => games[index] ?? (isStored(host, name) ? 'unreadable' : null),
      ),
      runCount: runs.count(),
    };
  }

  return {
    runs,
    load: (index) => slots[index]?.load() ?? null,
    save: (index, game) => slots[index] !== undefined && replace(slots[index], game),
    makeRoom: (index, game) => slots[index] !== undefined && makeRoom(slots[index], game),
    loadAutosave: () => latest?.load() ?? null,
    autosave,
    retryAutosave: () => void (canAutosave = true),
    keep(game) {
      if (game.keys !== '') keepDisplaced(game);
    },
    watch,
    findNewer,
    peek,
  };
}
