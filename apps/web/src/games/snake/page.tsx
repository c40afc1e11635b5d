import {
  activeKeys,
  announcementOf,
  createSnakeController,
  smoothFrame,
  SNAKE_KEYS,
  snakeMessages,
} from '@sprout-arcade/play/snake';
import type { Direction } from '@sprout-arcade/snake-core';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useTheme } from '../../shell/theme.js';
import { TileCanvas } from '../../shell/tile-canvas.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { DirectionPad } from './direction-pad.js';
import styles from './page.module.css';
import { Scoreboard } from './scoreboard.js';
import { Screen } from './screen.js';
import { SpeedSlider } from './speed-slider.js';
import { useSwipes } from './use-swipes.js';

const HELP = ['help.goal', 'help.apples', 'help.danger', 'help.autopilot'] as const;

/** Sprouthon in the browser. */
export default function SnakePage(): ReactNode {
  const t = useMessages(snakeMessages);
  const theme = useTheme();
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const [controller] = useState(() => createSnakeController(host));
  const state = useStore(controller);
  const { phase, mode, game } = state;
  const turn = (direction: Direction): void => controller.send({ type: 'turn', direction });
  const swipes = useSwipes(turn);

  useKeys(controller.press);
  useFrames(phase === 'playing', controller.advance);
  useEffect(() => {
    function pauseIfHidden(): void {
      if (document.hidden) controller.send({ type: 'pause' });
    }
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [controller]);

  const toggle = phase === 'paused' ? 'resume' : 'pause';
  return (
    <GameFrame
      game="snake"
      keys={activeKeys(state)}
      allKeys={SNAKE_KEYS}
      labelOf={t}
      help={HELP.map((key) => (
        <p key={key}>{t(key)}</p>
      ))}
      announcement={announcementOf(state, t)}
      onCovered={() => controller.send({ type: 'pause' })}
      actions={
        <Button
          look="icon"
          aria-label={t(`action.${toggle}`)}
          title={t(`action.${toggle}`)}
          disabled={phase === 'title' || phase === 'over'}
          onClick={() => controller.send({ type: toggle })}
        >
          {phase === 'paused' ? <Play /> : <Pause />}
        </Button>
      }
    >
      <div className={styles.stage} {...swipes}>
        <div className={styles.hedge}>
          <div className={styles.lawn}>
            <TileCanvas
              frame={smoothFrame(prefersStill ? { ...state, progress: 1 } : state, theme)}
              label={t('board.label', { ...game.board, length: game.body.length })}
            />
          </div>
          <Screen state={state} send={controller.send} />
        </div>
        <Scoreboard scoreboard={game.scoreboard} />
        <SpeedSlider speed={state.speed} controller={controller} />
        <DirectionPad disabled={phase !== 'playing' || mode !== 'manual'} onTurn={turn} />
      </div>
    </GameFrame>
  );
}
