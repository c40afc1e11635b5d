import { kindsOf } from '../content/definition.js';
import { LEVELS } from '../content/expedition/floors.js';
import { HEROES } from '../content/expedition/heroes.js';
import { pressKeyIn, typeKeys, type Mode, type Store } from '../engine/screens.js';
import { playKey } from './keys.js';
import type { Beat } from './rules/turn.js';
import { createRun, type Run } from './run.js';
import { sceneOf } from './screen/scene.js';
import type { Setup } from './setup.js';
import { TILES, type Tile } from './tiles.js';

/** What makes `getWorldFromInput` play Expedition. Without a store nothing is kept. */
export interface ExpeditionOptions {
  readonly mode: 'expedition';
  readonly store?: Store<Run>;
}

/** What a key changes in a run that has not begun: the hero, the level or the stakes. */
function choiceOf({ level, isRelaxed }: Setup, key: string): Partial<Setup> | null {
  if (key === '+') return { level: Math.min(level + 1, LEVELS.length) };
  if (key === 'Y') return isRelaxed ? null : { isRelaxed: true };
  const hero = kindsOf(HEROES).find((kind) => HEROES[kind].key === key);
  return hero ? { hero } : null;
}

const EXPEDITION: Mode<Run, Beat, { store?: Store<Run> }> = {
  create: (seed) => createRun({ seed }),
  press(game, key) {
    const choice = game.log === '' ? choiceOf(game.setup, key) : null;
    if (choice) return { game: createRun({ ...game.setup, ...choice }), beats: [] };
    const { run, beats } = playKey(game, key);
    return { game: run, beats };
  },
  isOver: ({ state }) => state.ending !== null,
};

/**
 * Types `input` at Expedition's menu, and gives the run that it leads to. `Q`, or `L` with no save, gives
 * null. Throws on a bad seed, and when a save fails.
 */
export function getRunFromInput(input: string, store?: Store<Run>): Run | null {
  return typeKeys<Run>(input, (session, key) => pressKeyIn(EXPEDITION, session, key, { store }));
}

/** As much of the floor as the player may see, as `[x][y]` with (0, 0) at the bottom left. */
export function tilesOf(run: Run): Tile[][] {
  const { world, cells } = sceneOf(run);
  const { width, height } = world;
  return Array.from({ length: width }, (_, x) =>
    Array.from(
      { length: height },
      (_, y) => cells[(height - 1 - y) * width + x]?.tile ?? TILES.nothing,
    ),
  );
}

/** `getWorldFromInput`, for Expedition. */
export function getExpeditionFromInput(input: string, { store }: ExpeditionOptions): Tile[][] {
  const run = getRunFromInput(input, store);
  return run ? tilesOf(run) : [];
}
