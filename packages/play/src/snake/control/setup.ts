import type { AutopilotName, Edges } from '@sprout-arcade/snake-core';
import type { Host } from '../../host.js';
import type { SnakeSettings, Size } from '../storage/settings.js';

/** Which game is played, and by whom. */
export interface SnakeSetup {
  readonly player: 'person' | AutopilotName;
  readonly size: Size;
  readonly edges: Edges;
  /** The local date of a daily game, such as `2026-03-14`. */
  readonly day: string | null;
  readonly seed: number;
}

/** A moment on the player's own clock, as `2026-03-14T09:26:53`. */
export function localTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** The game that the settings ask for now. A daily game's seed is its date, such as 20260314. */
export function setupFor(
  player: SnakeSetup['player'],
  { size, edges, daily }: SnakeSettings,
  host: Pick<Host, 'now' | 'newSeed'>,
): SnakeSetup {
  const day = daily ? localTime(host.now()).slice(0, 10) : null;
  const seed = day === null ? host.newSeed() : Number(day.replaceAll('-', ''));
  return { player, size, edges: player === 'person' ? edges : 'walls', day, seed };
}

/** Whether a person's game has the board, edges and kind of apples that the settings ask for. */
export function matchesSettings(setup: SnakeSetup, { size, edges, daily }: SnakeSettings): boolean {
  return setup.size === size && setup.edges === edges && (setup.day !== null) === daily;
}
