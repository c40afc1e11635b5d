import { Direction, type Point } from '@sprout-arcade/snake-core';
import { useRef, type DOMAttributes } from 'react';

/** How far a finger must travel to be a swipe and not a tap, in CSS pixels. */
const SWIPE_DISTANCE = 24;

function swipeDirection(from: Point, to: Point): Direction | null {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < SWIPE_DISTANCE) return null;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? Direction.LEFT : Direction.RIGHT;
  return down < 0 ? Direction.UP : Direction.DOWN;
}

/** Handlers that report each swipe while the finger still moves, so one stroke can turn twice. */
export function useSwipes(onSwipe: (direction: Direction) => void): DOMAttributes<HTMLElement> {
  const anchor = useRef<Point>(null);
  const release = (): void => void (anchor.current = null);

  return {
    onPointerDown: ({ isPrimary, clientX, clientY, target }) => {
      // Dragging the speed slider must not steer.
      if (isPrimary && !(target instanceof HTMLInputElement))
        anchor.current = { x: clientX, y: clientY };
    },
    onPointerMove: ({ isPrimary, clientX, clientY }) => {
      const finger = { x: clientX, y: clientY };
      const direction = isPrimary && anchor.current ? swipeDirection(anchor.current, finger) : null;
      if (direction === null) return;
      anchor.current = finger;
      onSwipe(direction);
    },
    onPointerUp: release,
    onPointerLeave: release,
  };
}
