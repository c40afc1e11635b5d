import { Direction, type Point } from '@sprout-arcade/snake-core';
import { useRef, type DOMAttributes, type PointerEvent } from 'react';

/** How far a finger must travel to be a swipe and not a tap, in CSS pixels. */
const SWIPE_DISTANCE = 24;

function swipeDirection(from: Point, to: Point): Direction | null {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < SWIPE_DISTANCE) return null;
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? Direction.LEFT : Direction.RIGHT;
  return down < 0 ? Direction.UP : Direction.DOWN;
}

/** Whose end of the screen a finger has landed on: 0 at the bottom or the left, and 1 opposite. */
function sideOf({ clientX, clientY, currentTarget }: PointerEvent): number {
  const { x, y, width, height } = currentTarget.getBoundingClientRect();
  return Number(width > height ? clientX > x + width / 2 : clientY < y + height / 2);
}

/** Handlers that report each finger's swipes while it still moves, so one stroke can turn twice. */
export function useSwipes(
  onSwipe: (direction: Direction, side: number) => void,
): DOMAttributes<HTMLElement> {
  const strokes = useRef(new Map<number, { anchor: Point; side: number; last?: Direction }>());

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const stroke = strokes.current.get(pointerId);
    const finger = { x: clientX, y: clientY };
    const direction = stroke ? swipeDirection(stroke.anchor, finger) : null;
    if (!stroke || direction === null) return;
    strokes.current.set(pointerId, { ...stroke, anchor: finger, last: direction });
    // A long stroke one way is one turn, and one move of a puzzle.
    if (direction !== stroke.last) onSwipe(direction, stroke.side);
  }

  /** A quick flick may lift before any move of it is reported. */
  function release(event: PointerEvent): void {
    follow(event);
    strokes.current.delete(event.pointerId);
  }

  return {
    onPointerDown(event) {
      // Dragging the speed slider must not steer, and an arrow button has already turned.
      if (event.target instanceof Element && event.target.closest('input, button')) return;
      const anchor = { x: event.clientX, y: event.clientY };
      strokes.current.set(event.pointerId, { anchor, side: sideOf(event) });
    },
    onPointerMove: follow,
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: ({ pointerId }) => void strokes.current.delete(pointerId),
  };
}
