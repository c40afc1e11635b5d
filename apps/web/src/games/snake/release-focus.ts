import type { DOMAttributes } from 'react';

/**
 * Handlers for the controls beside the lawn. A focused control keeps keys from the game, so it
 * hands the focus back after a click, and for any character but Space.
 */
export const releaseFocus: DOMAttributes<HTMLElement> = {
  onPointerUp: () => void setTimeout(blur),
  onKeyDown({ key }) {
    if (key.length === 1 && key !== ' ') blur();
  },
};

function blur(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
