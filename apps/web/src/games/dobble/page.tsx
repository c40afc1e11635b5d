import { loadPictureSet } from '@sprout-arcade/dobble-print';
import {
  ALL_KEYS,
  announce,
  createDobble,
  dobbleMessages,
  KEYS,
  PENALTY_SECONDS,
} from '@sprout-arcade/play/dobble';
import { Pause } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import styles from './page.module.css';
import { Scoreboard } from './scoreboard.js';
import { Screen } from './screens.js';
import { Table } from './table.js';

const { pictures, credit } = await loadPictureSet('classic');

/** One Match against the clock. */
export default function DobblePage(): ReactNode {
  const t = useMessages(dobbleMessages);
  const [game] = useState(() => createDobble(host));
  const state = useStore(game);
  const isRunning = state.table !== null;
  const pause = (): void => game.dispatch({ type: 'pause' });

  useFrames(isRunning, game.advance);
  // A key held down would go on to pick from the next card.
  useKeys((key, event) => !event.repeat && game.press(key));
  useEffect(() => {
    const leave = (): void => game.dispatch({ type: 'pause' });
    document.addEventListener('visibilitychange', leave);
    return () => {
      document.removeEventListener('visibilitychange', leave);
      leave();
    };
  }, [game]);

  return (
    <GameFrame
      game="dobble"
      keys={KEYS[state.phase]}
      allKeys={ALL_KEYS}
      labelOf={t}
      announcement={announce(state, t, (symbol) => pictures[symbol]?.name ?? '')}
      onCovered={pause}
      actions={
        isRunning && (
          <Button look="icon" aria-label={t('keys.pause')} title={t('keys.pause')} onClick={pause}>
            <Pause />
          </Button>
        )
      }
      help={
        <>
          <p>{t('help.rule')}</p>
          <p>{t('help.race', { seconds: PENALTY_SECONDS })}</p>
          <p>{t('help.credit', { ...credit })}</p>
        </>
      }
    >
      <div className={styles.page}>
        <Scoreboard race={state.race} />
        <Table state={state} pictures={pictures} dispatch={game.dispatch} />
      </div>
      <Screen state={state} dispatch={game.dispatch} />
    </GameFrame>
  );
}
