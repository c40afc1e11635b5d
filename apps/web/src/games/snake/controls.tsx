import { snakeMessages } from '@sprout-arcade/locales/snake';
import {
  hasTwoPlayers,
  isPuzzle,
  isRunning,
  isSteering,
  speedOf,
  type SnakeIntent,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { RotateCcw, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './controls.module.css';
import { DirectionPad } from './direction-pad.js';
import { SpeedSlider } from './speed-slider.js';

interface ControlsProps {
  readonly state: SnakeState;
  readonly send: (intent: SnakeIntent) => void;
}

/** The speed, or a puzzle's undo, and a touch screen's arrows for each person who plays. */
export function Controls({ state, send }: ControlsProps): ReactNode {
  const t = useMessages(snakeMessages);
  const { mode, round } = state;
  const isTouch = useMedia('(pointer: coarse)');
  const isTwo = hasTwoPlayers(state);
  const pad = (snake: 0 | 1): ReactNode => (
    <DirectionPad
      label={t(isTwo ? `snake.${snake}` : 'action.steer')}
      snake={isTwo ? snake : undefined}
      disabled={!isSteering(state)}
      onTurn={(direction) => send({ type: 'turn', direction, snake })}
    />
  );

  function beside(): ReactNode {
    if (isTwo && isTouch && isRunning(state)) return pad(1);
    if (!isPuzzle(state)) {
      const isMoving = mode === 'manual' && isRunning(state);
      return <SpeedSlider mode={mode} speed={speedOf(state)} isSteering={isMoving} send={send} />;
    }
    const isAtStart = round.steps === 0;
    return (
      <div className={styles.undo}>
        <Button disabled={isAtStart} onClick={() => send({ type: 'undo' })}>
          <Undo2 />
          {t('action.undo')}
        </Button>
        <Button disabled={isAtStart} onClick={() => send({ type: 'start', mode: 'manual' })}>
          <RotateCcw />
          {t('action.restart')}
        </Button>
      </div>
    );
  }

  return (
    <>
      {beside()}
      {mode === 'manual' && pad(0)}
    </>
  );
}
