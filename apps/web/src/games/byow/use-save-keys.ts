import type { ByowController } from '@sprout-arcade/play/byow';
import { useEffect } from 'react';
import { isGameKey } from '../../shell/game-key.js';

/** Lets `:Q` save and leave under help and the settings too, which keep all other keys from the game. */
export function useSaveKeys(controller: ByowController): void {
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      const { session } = controller.getState();
      if (session.screen !== 'game' || !document.querySelector('dialog[open]')) return;
      const isForSaving = session.afterColon || event.key === ':';
      if (isForSaving && isGameKey(event, 'page')) controller.press(event.key);
    }
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [controller]);
}
