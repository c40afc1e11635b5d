import type { MenuRow } from '@sprout-arcade/play/dobble';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Choice } from '../../shell/choice.js';
import styles from './option.module.css';

interface OptionProps<Value> extends ComponentProps<typeof Choice<Value>> {
  readonly name: MenuRow['name'];
  /** What the chosen value comes to. */
  readonly note?: string;
}

/** One of the choices that make a kind of game, on this device or in a room. */
export function Option<Value>({ name, note, ...choice }: OptionProps<Value>): ReactNode {
  return (
    <div className={styles.option} data-name={name}>
      <Choice {...choice} />
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}

interface ConfirmProps extends Omit<ComponentProps<typeof Button>, 'disabled'> {
  /** Why it cannot be pressed just now. */
  readonly obstacle?: string;
}

/** The button under a dialog's options. */
export function Confirm({ obstacle, ...button }: ConfirmProps): ReactNode {
  return (
    <div className={styles.confirm}>
      <p aria-live="polite">{obstacle}</p>
      <Button look="primary" disabled={obstacle !== undefined} {...button} />
    </div>
  );
}
