import { snakeMessages } from '@sprout-arcade/locales/snake';
import { SPEEDS, type SnakeIntent, type SnakeState } from '@sprout-arcade/play/snake';
import { memo, useId, type ReactNode } from 'react';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './controls.module.css';
import { releaseFocus } from './release-focus.js';

interface SpeedSliderProps extends Pick<SnakeState, 'mode'> {
  readonly speed: number;
  /** Whether the player is steering a moving snake. */
  readonly isSteering: boolean;
  readonly send: (intent: SnakeIntent) => void;
}

/** Sets the present mode's speed. While a finger may be steering, a swipe over it steers and a tap pauses. */
export const SpeedSlider = memo(function SpeedSlider({
  mode,
  speed,
  isSteering,
  send,
}: SpeedSliderProps): ReactNode {
  const t = useMessages(snakeMessages);
  const id = useId();
  const notch = SPEEDS.indexOf(speed);
  const value = t('speed.value', { count: speed });
  const isLocked = useMedia('(any-pointer: coarse)') && isSteering;
  return (
    <div
      className={styles.speed}
      data-locked={isLocked}
      onPointerUp={releaseFocus}
      onClick={isLocked ? () => send({ type: 'pause' }) : undefined}
    >
      <label htmlFor={id}>{t(`speed.${mode}`)}</label>
      <input
        id={id}
        type="range"
        max={SPEEDS.length - 1}
        value={notch}
        aria-valuetext={value}
        onChange={({ target }) =>
          send({ type: 'shift-speed', notches: target.valueAsNumber - notch })
        }
      />
      <span aria-hidden>{value}</span>
    </div>
  );
});
