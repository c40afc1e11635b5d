import { SEEDS } from '../content/expedition/seeds.js';
import { normaliseKey, recordedAs } from '../keys.js';
import { isInRadius, stepFrom, turnRight, type Direction } from '../map/direction.js';
import { isWithin } from '../map/grid.js';
import { isSameCell, type Position } from '../world.js';
import type { Action } from './rules/actions.js';
import { perform, refused, type Aim, type Progress, type Run } from './run.js';
import { charmLeftOf, shownCreatures } from './screen/view.js';
import { explore, walkTo } from './travel.js';

/** The keys for up, right, down and left on the screen. */
const MOVE_KEYS = ['W', 'D', 'S', 'A'];

const ACTION_KEYS = new Map<string, Action>([
  ['.', { type: 'wait' }],
  ['F', { type: 'lantern' }],
  ['E', { type: 'use' }],
  ['U', { type: 'undo' }],
  ['7', { type: 'choose', index: 0 }],
  ['8', { type: 'choose', index: 1 }],
  ['9', { type: 'choose', index: 2 }],
]);

function changed(run: Run, changes: Partial<Run>): Progress {
  return { run: { ...run, ...changes }, beats: [] };
}

function directionOf({ heading }: Run, key: string): Direction | null {
  return MOVE_KEYS.includes(key) ? turnRight(heading, MOVE_KEYS.indexOf(key)) : null;
}

/** The creatures within a throw, nearest first. */
function targetsOf({ state }: Run): Position[] {
  return shownCreatures(state)
    .filter((creature) => isInRadius(state.hero, creature, state.traits.range))
    .map(({ x, y }) => ({ x, y }));
}

/**
 * Starts aiming a slot's seed, or moves the cursor. Unless it is given a cell, the cursor starts on the
 * nearest creature in range, or on the hero if there is none or the seed heals.
 */
export function aimAt(run: Run, slot: number, at?: Position): Progress {
  const { pack, hero, grid, ending } = run.state;
  const stack = pack[slot];
  if (ending || (at && !isWithin(grid, at))) return { run, beats: [] };
  if (!stack) return refused(run, 'empty-slot');
  const { x, y } = at ?? (SEEDS[stack.seed].healing ? hero : (targetsOf(run)[0] ?? hero));
  return changed(run, { aim: { slot, at: { x, y } } });
}

function pressWhileAiming(run: Run, { slot, at }: Aim, key: string): Progress {
  const direction = directionOf(run, key);
  if (direction) return aimAt(run, slot, stepFrom(at, direction));
  if (key === 'T' || key === 'Enter') return perform(run, { type: 'throw', slot, at });
  if (key === 'P') return perform(run, { type: 'plant', slot, at });
  if (key === 'E') return perform(run, { type: 'swap', slot });
  if (key === 'C' || key === 'Escape') return changed(run, { aim: null });
  if (key !== 'X') return { run, beats: [] };
  const targets = [...targetsOf(run), run.state.hero];
  const next = targets.findIndex((target) => isSameCell(target, at)) + 1;
  return aimAt(run, slot, targets[next % targets.length]);
}

/** Exploring passes shrines by and ends on the stairs, so from there its key leads back to one. */
function fetchCharm(run: Run): Progress | null {
  const at = charmLeftOf(run.state);
  const walk = at && walkTo(run, at);
  return walk?.run === run ? null : walk;
}

/** Plays one normalised key. Keys only map to actions, or move the cursor or the view. */
export function playKey(run: Run, pressed: string): Progress {
  const key = recordedAs(pressed);
  if (key === 'R' || key === 'Z') {
    return changed(run, { heading: turnRight(run.heading, key === 'R' ? 1 : 3) });
  }
  if (key === 'V') {
    return run.setup.isRelaxed
      ? changed(run, { showsAll: !run.showsAll })
      : refused(run, 'not-relaxed');
  }
  if (/^[1-6]$/.test(key)) return aimAt(run, Number(key) - 1);
  if (run.aim) return pressWhileAiming(run, run.aim, key);
  if (key === 'X') return fetchCharm(run) ?? explore(run);

  const direction = directionOf(run, key);
  const action: Action | undefined = direction ? { type: 'step', direction } : ACTION_KEYS.get(key);
  return action ? perform(run, action) : { run, beats: [] };
}

/** Interprets one key in a run: a character in either case, or a name from `KeyboardEvent.key`. */
export function pressKey(run: Run, pressed: string): Progress {
  const key = normaliseKey(pressed);
  return key === null ? { run, beats: [] } : playKey(run, key);
}
