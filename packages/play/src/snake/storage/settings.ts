import {
  AUTOPILOT_NAMES,
  EDGES,
  type AutopilotName,
  type Board,
  type Edges,
} from '@sprout-arcade/snake-core';
import * as z from 'zod/mini';
import type { Host } from '../../host.js';
import { createSettings, settingsFormat } from '../../settings.js';
import type { StoredFormat } from '../../stored-format.js';

/** The speeds on offer, in moves a second. */
export const SPEEDS: readonly number[] = [1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 120, 250, 500];

/** The boards on offer. Each has an even side, so that the autopilots can play it. */
export const SIZES = ['6×6', '10×10', '16×15', '20×18', '30×30'] as const;

/** A board's columns and rows, as a player reads them. */
export type Size = (typeof SIZES)[number];

/** What the player has chosen, remembered between visits. */
export interface SnakeSettings {
  readonly size: Size;
  readonly edges: Edges;
  /** Whether apples come from the day's seed. */
  readonly daily: boolean;
  /** Whether gardens are played a move at a time. */
  readonly puzzle: boolean;
  readonly autopilot: AutopilotName;
  readonly showRoute: boolean;
  readonly showCycle: boolean;
  /** Each mode has its own speed, so that watching at 500 does not make the next game unplayable. */
  readonly manualSpeed: number;
  readonly automaticSpeed: number;
  readonly replaySpeed: number;
}

/** What a new player starts with. */
export const DEFAULT_SETTINGS: SnakeSettings = {
  size: '16×15',
  edges: 'walls',
  daily: false,
  puzzle: false,
  autopilot: 'planner',
  showRoute: true,
  showCycle: false,
  manualSpeed: 5,
  automaticSpeed: 5,
  replaySpeed: 10,
};

/** The board that a size names. */
export function boardOf(size: Size): Board {
  const [cols = 0, rows = 0] = size.split('×').map(Number);
  return { cols, rows };
}

/** A board's columns and rows as a player reads them, whether or not it is on offer. */
export function sizeOf({ cols, rows }: Board): string {
  return `${cols}×${rows}`;
}

/** The speed some notches faster, or slower when negative, stopping at either end. */
export function shiftSpeed(speed: number, notches: number): number {
  const notch = Math.min(Math.max(SPEEDS.indexOf(speed) + notches, 0), SPEEDS.length - 1);
  return SPEEDS[notch] ?? speed;
}

/** The settings that the player has changed, as they are stored. */
export function snakeSettingsFormat(): StoredFormat<Partial<SnakeSettings>> {
  const speed = z.exactOptional(z.literal(SPEEDS));
  const flag = z.exactOptional(z.boolean());
  const schema = z.object({
    size: z.exactOptional(z.enum(SIZES)),
    edges: z.exactOptional(z.enum(EDGES)),
    daily: flag,
    puzzle: flag,
    autopilot: z.exactOptional(z.enum(AUTOPILOT_NAMES)),
    showRoute: flag,
    showCycle: flag,
    manualSpeed: speed,
    automaticSpeed: speed,
    replaySpeed: speed,
  });
  return settingsFormat(/^snake-settings\.json$/, schema);
}

/** The settings of one tab. */
interface TabSettings {
  readonly current: () => SnakeSettings;
  readonly change: (changes: Partial<SnakeSettings>) => void;
}

/**
 * Opens the settings, of which only those that the player has changed are stored. Another tab's
 * changes stay stored but apply here on the next visit, since a new autopilot would restart a game.
 */
export function openSettings(host: Host): TabSettings {
  const stored = createSettings(host, 'snake-settings.json', snakeSettingsFormat(), {});
  let current = { ...DEFAULT_SETTINGS, ...stored.getState() };

  return {
    current: () => current,
    change(changes) {
      current = { ...current, ...changes };
      stored.change(changes);
    },
  };
}
