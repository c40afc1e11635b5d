import type { AutopilotName } from '@sprout-arcade/snake-core';
import { gardenSetup, type Setup } from '@sprout-arcade/snake-core/ways';
import type { Host } from '../../host.js';
import { boardOf, sizeOf, type SnakeSettings } from '../storage/settings.js';

/** A way to play, with its garden or its rival. The settings supply the rest. */
export type WayChoice = Pick<Setup, 'way' | 'garden' | 'rival'>;

/** The assignment's game, which one tap starts. */
export const STANDARD: WayChoice = { way: 'standard' };

/** Which game is played, and by whom. */
export interface SnakeSetup extends Setup {
  readonly player: 'person' | AutopilotName;
  /** The local date of a daily game, such as `2026-03-14`. */
  readonly day: string | null;
}

/** A moment on the player's own clock, as `2026-03-14T09:26:53`. */
export function localTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** A person's game whose apples are already settled: a garden, a ghost's game or a lost one. */
export function byHand(setup: Setup): SnakeSetup {
  return { day: null, ...setup, player: 'person' };
}

/** The game that the settings ask for now. A daily game's seed is its date, such as 20260314. */
export function setupFor(
  player: SnakeSetup['player'],
  { way, garden, rival }: WayChoice,
  { size, edges, daily }: SnakeSettings,
  host: Pick<Host, 'now' | 'newSeed'>,
): SnakeSetup {
  if (garden !== undefined) return byHand(gardenSetup(garden));
  const day = daily ? localTime(host.now()).slice(0, 10) : null;
  const seed = day === null ? host.newSeed() : Number(day.replaceAll('-', ''));
  const lawn = { board: boardOf(size), edges: player === 'person' ? edges : 'walls' };
  return { player, way, ...lawn, day, seed, ...(rival && { rival }) };
}

/** Whether a person's game has the board, edges and kind of apples that the settings ask for. */
export function matchesSettings(setup: SnakeSetup, { size, edges, daily }: SnakeSettings): boolean {
  return sizeOf(setup.board) === size && setup.edges === edges && (setup.day !== null) === daily;
}
