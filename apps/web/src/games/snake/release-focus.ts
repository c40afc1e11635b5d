import { focusBoard } from '../../shell/focus.js';

/** Hands the arrows and Space back to the game, once a click has finished focusing its control. */
export function releaseFocus(): void {
  setTimeout(focusBoard);
}
