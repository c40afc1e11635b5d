import { snakeMessages } from '@sprout-arcade/locales/snake';
import {
  activeKeys,
  announcementOf,
  createSnakeController,
  isRunning,
  SNAKE_KEYS,
  speedOf,
} from '@sprout-arcade/play/snake';
import type { Direction } from '@sprout-arcade/snake-core';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Dialog } from '../../shell/dialog.js';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { Aside } from './aside.js';
import { BoardCanvas } from './board.js';
import { DirectionPad } from './direction-pad.js';
import { Help } from './help.js';
import { HighScores } from './high-scores.js';
import { Options } from './options.js';
import styles from './page.module.css';
import { ports } from './ports.js';
import { Scoreboard } from './scoreboard.js';
import { Screen } from './screen.js';
import { SpeedSlider } from './speed-slider.js';
import { useSwipes } from './use-swipes.js';

/** Sprouthon in the browser. */
export default function SnakePage(): ReactNode {
  const t = useMessages(snakeMessages);
  const [controller] = useState(() => createSnakeController(host, ports));
  const { send } = controller;
  const state = useStore(controller);
  const { phase, mode, game, sheet } = state;
  const turn = (direction: Direction): void => send({ type: 'turn', direction });
  const swipes = useSwipes(turn);

  // AZERTY's 6 is also its minus, which slows the game.
  useKeys((key, event) => controller.press(event.key === '-' ? event.key : key));
  useFrames(isRunning(state), controller.advance);
  useEffect(() => controller.dispose, [controller]);

  const toggle = phase === 'paused' ? 'resume' : 'pause';
  const options = <Options settings={state.settings} send={send} />;
  const size = { '--cols': game.board.cols, '--rows': game.board.rows } as CSSProperties;
  return (
    <GameFrame
      game="snake"
      keys={activeKeys(state)}
      allKeys={SNAKE_KEYS}
      labelOf={t}
      help={<Help />}
      settings={options}
      announcement={announcementOf(state, t)}
      onCovered={() => send({ type: 'pause' })}
      actions={
        mode === 'manual' && (
          <Button
            look="icon"
            aria-label={t(`action.${toggle}`)}
            title={t(`action.${toggle}`)}
            disabled={phase === 'title' || phase === 'over'}
            onClick={() => send({ type: toggle })}
          >
            {phase === 'paused' ? <Play /> : <Pause />}
          </Button>
        )
      }
    >
      <div className={styles.stage} style={size} data-mode={mode} {...swipes}>
        <div className={styles.walls} data-edges={game.edges}>
          <BoardCanvas state={state} />
          <Screen state={state} controller={controller} />
        </div>
        <Scoreboard scoreboard={game.scoreboard} />
        <SpeedSlider
          mode={mode}
          speed={speedOf(state)}
          isSteering={mode === 'manual' && isRunning(state)}
          send={send}
        />
        <Aside state={state} send={send} />
        {mode === 'manual' && <DirectionPad disabled={!isRunning(state)} onTurn={turn} />}
      </div>
      {sheet && (
        <Dialog title={t(`action.${sheet}`)} onClose={() => send({ type: 'show', sheet: null })}>
          {sheet === 'options' ? options : <HighScores scores={state.scores} />}
        </Dialog>
      )}
    </GameFrame>
  );
}
