import { snakeMessages, SPEEDS, type SnakeController } from '@sprout-arcade/play/snake';
import { useId, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './controls.module.css';

interface SpeedSliderProps {
  readonly speed: number;
  readonly controller: SnakeController;
}

/** Sets the speed. A focused slider takes the arrow keys, so it hands the focus back when done. */
export function SpeedSlider({ speed, controller }: SpeedSliderProps): ReactNode {
  const t = useMessages(snakeMessages);
  const id = useId();
  const notch = SPEEDS.indexOf(speed);
  const value = t('speed.value', { count: speed });
  return (
    <div className={styles.speed}>
      <label htmlFor={id}>{t('action.speed')}</label>
      <input
        id={id}
        type="range"
        max={SPEEDS.length - 1}
        value={notch}
        aria-valuetext={value}
        onChange={({ target }) =>
          controller.send({ type: 'shift-speed', notches: target.valueAsNumber - notch })
        }
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
        onKeyDown={(event) => {
          // A character is for the game, which hears it next unless a field has the focus.
          if (event.key.length === 1) event.currentTarget.blur();
        }}
      />
      <span aria-hidden>{value}</span>
    </div>
  );
}
