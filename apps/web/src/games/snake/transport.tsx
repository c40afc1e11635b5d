import { snakeMessages } from '@sprout-arcade/locales/snake';
import {
  isRunning,
  lengthOf,
  type SnakeIntent,
  type SnakeKey,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { Download, Pause, Play, StepBack, StepForward, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './aside.module.css';

interface TransportProps {
  readonly state: SnakeState;
  readonly send: (intent: SnakeIntent) => void;
}

/** The buttons that run a game which is being watched, and a replay's scrubber. */
export function Transport({ state, send }: TransportProps): ReactNode {
  const t = useMessages(snakeMessages);
  const { mode, round } = state;
  const length = lengthOf(state);

  function button(label: SnakeKey['label'], intent: SnakeIntent, icon: ReactNode): ReactNode {
    return (
      <Button
        look="icon"
        aria-label={t(label)}
        title={t(label)}
        actsOnce={intent.type !== 'step' && intent.type !== 'skip'}
        onClick={() => send(intent)}
      >
        {icon}
      </Button>
    );
  }

  return (
    <>
      {mode === 'replay' && (
        <input
          type="range"
          className={styles.scrubber}
          aria-label={t('action.scrub')}
          aria-valuetext={t('status.moveOf', { steps: round.steps, length })}
          max={length}
          value={round.steps}
          onChange={({ target }) => send({ type: 'seek', move: target.valueAsNumber })}
        />
      )}
      <div className={styles.transport}>
        {mode === 'replay' &&
          button('action.back', { type: 'skip', unit: 'move', by: -1 }, <StepBack />)}
        {isRunning(state)
          ? button('action.pause', { type: 'pause' }, <Pause />)
          : button('action.resume', { type: 'resume' }, <Play />)}
        {button('action.step', { type: 'step' }, <StepForward />)}
        {button('action.save', { type: 'save-replay' }, <Download />)}
        {button('action.leave', { type: 'leave' }, <X />)}
      </div>
    </>
  );
}
