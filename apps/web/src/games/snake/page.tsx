import { snakeMessages } from '@sprout-arcade/locales/snake';
import {
  activeKeys,
  announcementOf,
  createSnakeController,
  hasTwoPlayers,
  isRunning,
  LINK_MARK,
  noteOf,
  readGame,
  SNAKE_KEYS,
} from '@sprout-arcade/play/snake';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { Button } from '../../shell/button.js';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { useRefresh } from '../../shell/use-refresh.js';
import { useStore } from '../../shell/use-store.js';
import { Aside } from './aside.js';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { Help } from './help.js';
import { Options } from './options.js';
import { pageStore } from './page-store.js';
import styles from './page.module.css';
import { ports } from './ports.js';
import { Scoreboard } from './scoreboard.js';
import { Screen } from './screen.js';
import { Sheet } from './sheet.js';
import { useSwipes } from './use-swipes.js';

/** Sprouthon in the browser. */
export default function SnakePage(): ReactNode {
  const t = useMessages(snakeMessages);
  const [controller] = useState(() => createSnakeController(host, ports));
  const [page] = useState(() => pageStore(controller, () => performance.now()));
  const { send } = controller;
  const state = useStore(page);
  const { phase, mode, round } = state;
  const swipes = useSwipes((direction, snake) => send({ type: 'turn', direction, snake }));
  const { hash, key: visit } = useLocation();

  // AZERTY's 6 is also its minus, which slows the game.
  useKeys((key, event) => controller.press(event.key === '-' ? event.key : key));
  useFrames(isRunning(state), controller.advance);
  useRefresh(controller.refresh);
  useEffect(() => controller.dispose, [controller]);
  useEffect(() => {
    if (hash.startsWith(LINK_MARK)) controller.openLink(readGame(hash));
  }, [controller, hash, visit]);

  const toggle = phase === 'paused' ? 'resume' : 'pause';
  const size = { '--cols': round.board.cols, '--rows': round.board.rows } as CSSProperties;
  return (
    <GameFrame
      game="snake"
      keys={activeKeys(state)}
      allKeys={SNAKE_KEYS}
      labelOf={t}
      help={<Help />}
      settings={<Options settings={state.settings} send={send} />}
      announcement={announcementOf(state, t)}
      onCovered={() => isRunning(state) && send({ type: 'pause' })}
      actions={
        mode === 'manual' && (
          <Button
            look="icon"
            aria-label={t(`action.${toggle}`)}
            title={t(`action.${toggle}`)}
            disabled={phase === 'title' || phase === 'over'}
            actsOnce
            onClick={() => send({ type: toggle })}
          >
            {phase === 'paused' ? <Play /> : <Pause />}
          </Button>
        )
      }
    >
      <div
        className={styles.stage}
        style={size}
        data-mode={mode}
        data-note={noteOf(state, t) !== null}
        data-two={hasTwoPlayers(state)}
        {...swipes}
      >
        <div className={styles.walls} data-edges={round.edges}>
          <Board state={state} frames={controller} />
          <Screen state={state} controller={controller} />
        </div>
        <Scoreboard state={state} />
        <Controls state={state} send={send} />
        <Aside state={state} send={send} />
      </div>
      <Sheet state={state} send={send} />
    </GameFrame>
  );
}
