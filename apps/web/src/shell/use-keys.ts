import { useEffectEvent, useLayoutEffect } from 'react';
import { focusBoard } from './focus.js';
import { digitOf, isGameKey, type FocusKind } from './game-key.js';

function focusKind(focused: Element | null): FocusKind {
  if (focused?.matches('[type=range], [type=radio], [type=checkbox]')) return 'control';
  if (focused?.matches('input, select, textarea')) return 'field';
  return focused?.matches('button, a, summary') ? 'button' : 'page';
}

/**
 * Sends keys to a game, except while a dialog is open. Where `onKey` returns true the browser does
 * nothing more with the key, so arrows do not scroll the page. A key of the top row comes as its
 * digit on every layout, and `event.key` is what it types.
 */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => boolean): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const focused = document.activeElement;
    if (document.querySelector('dialog[open]') || !isGameKey(event, focusKind(focused))) return;
    if (!onKey(digitOf(event) ?? event.key, event)) return;
    event.preventDefault();
    // The player is back at the board, so the next Enter or arrow must not go to a control.
    if (focused?.closest('header, input')) focusBoard();
  });

  // Before the first paint, so that no key is lost once the game can be seen.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
