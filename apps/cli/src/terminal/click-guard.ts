import type { Pointer } from './input.js';

/** Longer than the gap within a double click, and shorter than it takes to read a screen and aim. */
const GUARD_MS = 500;

/**
 * A function that says whether a click is the second of two in one cell, and falls on a screen that
 * the first did not see. It is given each click, with a name for the screen on show.
 */
export function createClickGuard(
  now = (): number => performance.now(),
): (click: Pointer, screen: string | null) => boolean {
  let last: (Pointer & { screen: string | null; at: number }) | undefined;
  return (click, screen) => {
    const at = now();
    const isRepeat = last?.x === click.x && last.y === click.y && at - last.at < GUARD_MS;
    if (isRepeat && last?.screen !== screen) return true;
    last = { ...click, screen, at };
    return false;
  };
}
