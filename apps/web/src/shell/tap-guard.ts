import { isShield, shield } from './tap-shield.js';

/** What acts on a tap. A dialog is among them because its backdrop closes it. */
const CONTROLS = 'button, a, label, input, select, summary, dialog';

/** How long after a pointer was used its place is watched. A server's answer may take that long. */
const WATCH_MS = 2000;

/** How far from the first tap a second one lands, at most, in CSS pixels. */
const SLIP = 32;

/** Where a pointer was last used. */
interface Press {
  readonly x: number;
  readonly y: number;
  /** What lies there now. */
  control: Element | null;
  usedAt: number;
  isDown: boolean;
  /** Whether its click would go to something that was not there as it came down. */
  isStray: boolean;
}

/** The control at a point of the window. A board counts as one, however its pieces change. */
function controlAt(x: number, y: number): Element | null {
  const top = document.elementsFromPoint(x, y).find((element) => !isShield(element));
  return top?.closest('[data-board]') ?? top?.closest(CONTROLS) ?? null;
}

/**
 * From now on, a control that appears or moves under a pointer which was just used there ignores
 * taps for a moment, so that the second of two taps does nothing that the player did not see.
 */
export function guardTaps(): void {
  let press: Press | null = null;
  const forget = (): void => void (press = null);
  const recentPress = (): Press | null =>
    press && (press.isDown || performance.now() - press.usedAt < WATCH_MS) ? press : null;

  function onDown({ clientX: x, clientY: y, target }: PointerEvent): void {
    const [control, usedAt] = [controlAt(x, y), performance.now()];
    press = { x, y, control, usedAt, isDown: true, isStray: isShield(target) };
  }

  function onUp(): void {
    if (press) press = { ...press, isDown: false, usedAt: performance.now() };
  }

  function onClick(event: MouseEvent): void {
    // A click by a keyboard or a screen reader has a `detail` of 0.
    if (event.detail === 0 || !recentPress()?.isStray) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onChange(): void {
    const recent = recentPress();
    if (!recent) return;
    const control = controlAt(recent.x, recent.y);
    if (control === recent.control) return;
    recent.control = control;
    if (!control) return;
    recent.isStray ||= recent.isDown;
    shield({ x: recent.x - SLIP, y: recent.y - SLIP, width: 2 * SLIP, height: 2 * SLIP });
  }

  addEventListener('pointerdown', onDown, true);
  addEventListener('pointerup', onUp, true);
  addEventListener('click', onClick, true);
  for (const type of ['pointercancel', 'scroll', 'keydown']) addEventListener(type, forget, true);
  // A screen may be in the page for a while before its animation shows it.
  addEventListener('animationstart', onChange);
  new MutationObserver(onChange).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['open', 'inert', 'hidden'],
  });
}

/** Lets a control that was just tapped ignore the second tap of two, which would undo or repeat it. */
export function guardControl(click: { detail: number; currentTarget: Element }): void {
  if (click.detail > 0) shield(click.currentTarget.getBoundingClientRect());
}

/**
 * A `ref` for a board that is played by quick taps, none of which is ignored. Play may end as a
 * finger comes down on any part of it, so whatever takes its place ignores taps for a moment.
 */
export function guardBoard(board: HTMLElement | null): (() => void) | undefined {
  if (!board) return undefined;
  board.toggleAttribute('data-board', true);
  return () => shield(board.getBoundingClientRect());
}
