import type { Point } from '@sprout-arcade/tile-renderer';
import { useCallback, useRef, type DOMAttributes, type MouseEvent, type RefObject } from 'react';
import type { Picker, ClientPoint } from './view-canvas.js';

const LONG_PRESS_MS = 400;

interface Pointer {
  readonly handlers: DOMAttributes<HTMLElement>;
  /** To be called when the picture changes, as another cell may now be under a still mouse. */
  readonly refreshHover: () => void;
  /** To be called when the game changes, to stop describing the cell of a long press. */
  readonly clearLongPress: () => void;
}

/** Reads a mouse or a finger on the map: pointing or a long press inspects a cell, and a click or tap chooses. */
export function usePointer(
  picker: RefObject<Picker | null>,
  onInspect: (cell: Point | null) => void,
  onChoose: (cell: Point, click: MouseEvent) => void,
  onHover: (cell: Point) => void,
): Pointer {
  const mouse = useRef<ClientPoint>(null);
  const press = useRef<{ timer?: number; isLong: boolean }>({ isLong: false });
  const pick = (spot: ClientPoint): Point | null => picker.current?.pick(spot) ?? null;
  const endPress = (): void => clearTimeout(press.current.timer);

  const refreshHover = useCallback(() => {
    if (mouse.current) onInspect(picker.current?.pick(mouse.current) ?? null);
  }, [onInspect, picker]);

  function clearLongPress(): void {
    if (!mouse.current) onInspect(null);
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerMove({ pointerType, clientX, clientY }) {
      if (pointerType === 'mouse') mouse.current = { clientX, clientY };
      if (pointerType !== 'mouse' && !press.current.isLong) return;
      const cell = pick({ clientX, clientY });
      onInspect(cell);
      if (cell) onHover(cell);
    },
    onPointerDown({ pointerType, clientX, clientY }) {
      endPress();
      press.current = { isLong: false };
      if (pointerType === 'mouse') return;
      mouse.current = null;
      press.current.timer = window.setTimeout(() => {
        press.current.isLong = true;
        onInspect(pick({ clientX, clientY }));
      }, LONG_PRESS_MS);
    },
    onPointerUp: endPress,
    onPointerCancel: endPress,
    onPointerLeave({ pointerType }) {
      // A finger leaves as soon as it lifts, so its cell stays described until the next move.
      if (pointerType !== 'mouse') return;
      mouse.current = null;
      onInspect(null);
    },
    onClick(event) {
      const cell = pick(event);
      if (press.current.isLong) return;
      clearLongPress();
      if (cell) onChoose(cell, event);
    },
    onContextMenu: (event) => event.preventDefault(),
  };
  return { handlers, refreshHover, clearLongPress };
}
