import { useLayoutEffect } from 'react';

/** Gives the focus back to what opened a dialog. A browser does so only if it is closed, not removed. */
export function useReturnFocus(isOpen: boolean): void {
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => {
      if (isOpen && opener instanceof HTMLElement) opener.focus();
    };
  }, [isOpen]);
}
