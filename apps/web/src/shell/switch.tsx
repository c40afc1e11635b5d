import type { ReactNode } from 'react';
import styles from './switch.module.css';

interface SwitchProps {
  readonly label: string;
  /** A line on what it does. */
  readonly about: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

/** A setting that is on or off. */
export function Switch({ label, about, isOn, onChange }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      <strong>{label}</strong> <span>{about}</span>
      <input type="checkbox" role="switch" checked={isOn} onChange={() => onChange(!isOn)} />
    </label>
  );
}
