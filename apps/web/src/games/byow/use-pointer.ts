import type { Point } from '@sprout-arcade/tile-renderer';
import { useCallback, useRef, type DOMAttributes, type RefObject } from 'react';
import type { Picker, Spot } from './view-canvas.js';

const LONG_PRESS_MS = 400;

interface Pointer {
  readonly handlers: DOMAttributes<HTMLElement>;
  /** To be called when the picture changes, as another cell may now be under a still mouse. */
  readonly lookAgain: () => void;
  /** To be called when the game moves on, and leaves behind the cell that a finger asked about. */
  readonly forgetPress: () => void;
}

/** Reads a mouse or a finger on the map: pointing or a long press asks, and a click or tap chooses. */
export function usePointer(
  picker: RefObject<Picker | null>,
  onAsk: (cell: Point | null) => void,
  onChoose: (cell: Point) => void,
): Pointer {
  const mouse = useRef<Spot>(null);
  const press = useRef<{ timer?: number; isLong: boolean }>({ isLong: false });
  const pick = (spot: Spot): Point | null => picker.current?.pick(spot) ?? null;
  const endPress = (): void => clearTimeout(press.current.timer);

  const lookAgain = useCallback(() => {
    if (mouse.current) onAsk(picker.current?.pick(mouse.current) ?? null);
  }, [onAsk, picker]);

  function forgetPress(): void {
    if (!mouse.current) onAsk(null);
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerMove({ pointerType, clientX, clientY }) {
      if (pointerType === 'mouse') mouse.current = { clientX, clientY };
      if (pointerType === 'mouse' || press.current.isLong) onAsk(pick({ clientX, clientY }));
    },
    onPointerDown({ pointerType, clientX, clientY }) {
      endPress();
      press.current = { isLong: false };
      if (pointerType === 'mouse') return;
      mouse.current = null;
      press.current.timer = window.setTimeout(() => {
        press.current.isLong = true;
        onAsk(pick({ clientX, clientY }));
      }, LONG_PRESS_MS);
    },
    onPointerUp: endPress,
    onPointerCancel: endPress,
    onPointerLeave({ pointerType }) {
      // A finger leaves as soon as it lifts, too soon to read about what it held.
      if (pointerType !== 'mouse') return;
      mouse.current = null;
      onAsk(null);
    },
    onClick(event) {
      const cell = pick(event);
      if (press.current.isLong) return;
      forgetPress();
      if (cell) onChoose(cell);
    },
    onContextMenu: (event) => event.preventDefault(),
  };
  return { handlers, lookAgain, forgetPress };
}
