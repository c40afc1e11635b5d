import { createWordle, modeAt, pathOf, type WordleController } from '@sprout-arcade/play/wordle';
import { use, useEffect, useLayoutEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { focusBoard } from '../../shell/focus.js';
import { host } from '../../shell/host.js';
import { preferences } from '../../shell/preferences.js';
import { useKeys } from '../../shell/use-keys.js';
import { ShownLanguage } from '../../shell/use-messages.js';
import { useRefresh } from '../../shell/use-refresh.js';
import { isClassHosted } from './class/api.js';
import { send } from './class/send.js';
import { createClassSource } from './class/source.js';

/** How often a class game asks whether its server still has it, and its word is still played. */
const CHECK_SERVER_MS = 15_000;

/** The game, kept in step with the address, the keyboard, the language, other tabs and the calendar. */
export function useWordle(onCoach: () => void): WordleController {
  const navigate = useNavigate();
  const { search, hash, key: visit } = useLocation();
  const [wordle] = useState(() =>
    createWordle(host, {
      classSource: () => createClassSource(host, send),
      onCoach,
      interfaceLanguage: () => preferences.getState().language,
      goTo(mode) {
        // A second entry for the same address would leave Back with nothing to do.
        const replace = pathOf(mode) === pathOf(modeAt(location.search + location.hash));
        void navigate(pathOf(mode), { replace });
      },
    }),
  );

  // Each visit opens afresh, even to the same address: "today" may have moved on.
  useLayoutEffect(() => {
    wordle.open(modeAt(search + hash));
    // Enter is now for the game, not for the button that led here.
    focusBoard();
  }, [wordle, search, hash, visit]);

  useRefresh(wordle.refresh);
  useRefresh(wordle.checkServer);
  useEffect(() => {
    const timer = setInterval(() => void wordle.checkServer(), CHECK_SERVER_MS);
    return () => clearInterval(timer);
  }, [wordle]);
  const shownLanguage = use(ShownLanguage);
  useEffect(() => wordle.refresh(), [wordle, shownLanguage]);

  // A word needs what a key types, such as the é on AZERTY's 2.
  useKeys((_, { key, repeat }) => {
    // A held Enter would run through the result and into the next game.
    if (key === 'Enter' && repeat) return true;
    const isHandled = wordle.press(key);
    // Whoever types on a real keyboard means the next Enter as a guess, not for a focused key.
    if (isHandled) focusBoard();
    return isHandled;
  });

  return wordle;
}

/** Whether the page's server hosts a teacher's words. It is false until the server says so. */
export function useClassHosted(): boolean {
  const [isHosted, setHosted] = useState(false);
  useEffect(() => void isClassHosted(send).then(setHosted), []);
  return isHosted;
}
