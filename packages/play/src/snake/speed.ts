import * as z from 'zod/mini';
import type { Host } from '../host.js';
import { jsonFormat, openSlot, type Slot } from '../slot.js';

/** The speeds on offer, in moves a second. */
export const SPEEDS: readonly number[] = [1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 120, 250, 500];

export const DEFAULT_SPEED = 5;

/** The speed some notches faster, or slower when negative, stopping at either end. */
export function shiftSpeed(speed: number, notches: number): number {
  const notch = Math.min(Math.max(SPEEDS.indexOf(speed) + notches, 0), SPEEDS.length - 1);
  return SPEEDS[notch] ?? speed;
}

/** Where the chosen speed is remembered. */
export function openSettings(host: Host): Slot<{ readonly speed: number }> {
  const format = jsonFormat(1, z.object({ speed: z.literal(SPEEDS) }));
  return openSlot(host, 'snake-settings.json', format);
}
