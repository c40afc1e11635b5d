import type { Game } from '@sprout-arcade/byow-core';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import { listRuns, timeForNewRun, type RunItem } from './run-items.js';
import { continuesRun, createSaveFormat, runName } from './save-format.js';

/** How many won or lost runs are kept. An unfinished one stays until the player deletes it. */
export const FINISHED_RUNS_KEPT = 10;

const FOLDER = 'byow-runs';

/** A game that another displaced, and when that was. */
export interface EarlierRun {
  readonly name: string;
  readonly at: number;
  readonly game: Game;
}

/** The games that were displaced from a slot or from Continue. Nothing here throws. */
export interface EarlierRuns {
  readonly count: () => number;
  /** Some of the runs, counted from the newest. Any that cannot be read is set aside. */
  readonly range: (first: number, length: number) => EarlierRun[];
  readonly inWorld: (seed: string) => EarlierRun[];
  /** Adds a game, unless a run here already continues it. False, and reported, if storage refuses. */
  readonly keep: (game: Game) => boolean;
  /** Removes the runs that a game continues, now that it is stored elsewhere. */
  readonly removeStagesOf: (game: Game) => void;
  readonly remove: (name: string) => void;
}

export { continuesRun };

/** Opens the earlier runs. Each is an item of its own, so two tabs keep each other's. */
export function openEarlierRuns(host: Host): EarlierRuns {
  const slots = new Map<string, Slot<Game>>();

  function slotOf(name: string): Slot<Game> {
    const slot = slots.get(name) ?? openSlot(host, name, createSaveFormat());
    slots.set(name, slot);
    return slot;
  }

  const entries = (): RunItem[] => listRuns(host, FOLDER);

  function read(some: readonly Omit<EarlierRun, 'game'>[]): EarlierRun[] {
    return some.flatMap(({ name, at }) => {
      const game = slotOf(name).load();
      return game ? { name, at, game } : [];
    });
  }

  const inWorld = (seed: string): EarlierRun[] =>
    read(entries().filter((entry) => entry.seed === seed));

  function remove(name: string): void {
    slotOf(name).clear();
    slots.delete(name);
  }

  function keep(game: Game): boolean {
    const others = inWorld(game.seed);
    if (others.some((run) => continuesRun(run.game, game))) return true;
    if (!slotOf(runName(game, timeForNewRun(host, FOLDER))).save(game)) return false;

    const stages = others.filter((run) => continuesRun(game, run.game));
    for (const { name } of stages) remove(name);
    const finished = game.state.ending
      ? read(entries()).filter((run) => run.game.state.ending)
      : [];
    for (const { name } of finished.slice(FINISHED_RUNS_KEPT)) remove(name);
    return true;
  }

  return {
    count: () => entries().length,
    range: (first, length) => read(entries().slice(first, first + length)),
    inWorld,
    keep,
    removeStagesOf(game) {
      for (const run of inWorld(game.seed)) if (continuesRun(game, run.game)) remove(run.name);
    },
    remove,
  };
}
