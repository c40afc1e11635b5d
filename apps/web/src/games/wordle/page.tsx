import {
  announce,
  bestResults,
  createWordle,
  describePrompt,
  describeResult,
  WORDLE_KEYS,
  wordleMessages,
} from '@sprout-arcade/play/wordle';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { Board } from './board.js';
import { Help } from './help.js';
import { Keyboard } from './keyboard.js';
import styles from './page.module.css';

/** Sproutle in the browser. */
export default function WordlePage(): ReactNode {
  const t = useMessages(wordleMessages);
  const [wordle] = useState(() => createWordle(host, fiveLetterWords));
  const state = useStore(wordle);
  const { game, refusal } = state;
  const result = describeResult(game, t);

  useKeys((key, event) => {
    // A held Enter would run through the result and into the next game.
    if (key === 'Enter' && event.repeat) return true;
    const isHandled = wordle.press(key);
    // Whoever types on a real keyboard means the next Enter as a guess, not for a focused key.
    if (isHandled && event.target instanceof HTMLElement) event.target.blur();
    return isHandled;
  });

  return (
    <GameFrame
      game="wordle"
      keys={WORDLE_KEYS[game.status]}
      allKeys={WORDLE_KEYS.playing}
      labelOf={t}
      help={<Help />}
      announcement={announce(state, t)}
    >
      <div className={styles.page}>
        <p className={refusal ? styles.refusal : styles.prompt}>{describePrompt(state, t)}</p>
        <Board {...state} />
        <Keyboard results={bestResults(game)} disabled={result !== null} onPress={wordle.press} />
        {result && (
          <section className={styles.result}>
            <h2>{result.title}</h2>
            <p>{result.body}</p>
            <Button look="primary" shortcut={t('keyboard.enter')} onClick={wordle.playAgain}>
              <RotateCcw />
              {t('key.again')}
            </Button>
          </section>
        )}
      </div>
    </GameFrame>
  );
}
