import type { Store } from '@sprout-arcade/play';
import { countdownNumber, speedOf, type SnakeState } from '@sprout-arcade/play/snake';

/** Above this speed, in moves a second, the page's figures could not be read if they kept up. */
const FASTEST_READ = 30;
const FAST_GAP_MS = 250;

/** A change to any of these shows at once, however fast the game. */
const URGENT = ['phase', 'setup', 'watched', 'settings', 'sheet', 'problem', 'flashes'] as const;

function isNews(shown: SnakeState, next: SnakeState, sinceMs: number): boolean {
  if (URGENT.some((field) => shown[field] !== next[field])) return true;
  if (next.phase === 'countdown') return countdownNumber(shown) !== countdownNumber(next);
  if (next.phase !== 'playing') return true;
  return next.round !== shown.round && (speedOf(next) <= FASTEST_READ || sinceMs >= FAST_GAP_MS);
}

/** The state for the page around the lawn. It skips the frames that change only the picture. */
export function pageStore(frames: Store<SnakeState>, now: () => number): Store<SnakeState> {
  let [shown, shownAt] = [frames.getState(), now()];
  return {
    getState: () => shown,
    subscribe(listener) {
      // React reads the state again after it subscribes, and so sees what it missed before that.
      shown = frames.getState();
      return frames.subscribe(() => {
        if (!isNews(shown, frames.getState(), now() - shownAt)) return;
        [shown, shownAt] = [frames.getState(), now()];
        listener();
      });
    },
  };
}
