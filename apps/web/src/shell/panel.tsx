import { useId, type ReactNode } from 'react';
import { ButtonRow } from './button.js';
import styles from './panel.module.css';

interface PanelProps {
  readonly title: string;
  /** Buttons, the main one first. */
  readonly actions: ReactNode;
  readonly children?: ReactNode;
}

/** A card over the nearest positioned parent: a start, pause or result screen. Keys still reach the game. */
export function Panel({ title, actions, children }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <div className={styles.cover}>
      <section className={styles.panel} aria-labelledby={titleId}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <ButtonRow>{actions}</ButtonRow>
      </section>
    </div>
  );
}
