import type { Modes } from '@sprout-arcade/play/byow/expedition';
import { useEffect } from 'react';
import { isGameKey } from '../../shell/game-key.js';

/** Lets `:Q` save and leave under help and the settings too, which keep all other keys from the game. */
export function useSaveKeys(modes: Modes): void {
  useEffect(() => {
    function listener(event: KeyboardEvent): void {
      const { session } = modes.classic.getState();
      const { run, afterColon } = modes.expedition.getState();
      if ((session.screen !== 'game' && !run) || !document.querySelector('dialog[open]')) return;
      const isAfterColon = afterColon || (session.screen === 'game' && session.afterColon);
      if ((isAfterColon || event.key === ':') && isGameKey(event, 'page')) modes.press(event.key);
    }
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [modes]);
}
