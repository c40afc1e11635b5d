import { perform, replayOf, sceneOf, type Run } from '@sprout-arcade/byow-core/expedition';
import { playTrial } from './play.js';

const REPEATS = 500;
/** The floor with the most creatures. */
const DEPTH = 5;

/** A run on arriving at a crowded floor, with every cell that can be walked on alight, but the hero's. */
function burningRun(): Run {
  for (let seed = 1; ; seed++) {
    const run = playTrial({ seed, hero: 'gardener' });
    for (const { state } of replayOf(run)) {
      if (state.depth < DEPTH) continue;
      const { cells, width, height } = state.grid;
      const own = (height - 1 - state.hero.y) * width + state.hero.x;
      const open = [...cells.keys()].filter((cell) => cells[cell] === cells[own] && cell !== own);
      // Some fires are about to go out, and so turn their ground to ash.
      const fire = new Map(open.map((cell) => [cell, 1 + (cell % 3)]));
      return { ...run, state: { ...state, fire } };
    }
  }
}

/** The mean CPU milliseconds of a task, once it has warmed up. */
function cpuMsOf(task: () => unknown): number {
  for (let count = 0; count < REPEATS; count++) task();
  const start = process.cpuUsage();
  for (let count = 0; count < REPEATS; count++) task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / REPEATS;
}

/** The cost of a turn, and of its scene, with a whole floor on fire. */
export function timeFire(): { cells: number; turnMs: number; sceneMs: number } {
  const run = burningRun();
  if (perform(run, { type: 'wait' }).run === run) throw new Error('no turn was played');
  return {
    cells: run.state.fire.size,
    turnMs: cpuMsOf(() => perform(run, { type: 'wait' })),
    sceneMs: cpuMsOf(() => sceneOf(run)),
  };
}
