import type { ReactNode } from 'react';
import styles from '../page.module.css';
import { CardBack } from '../playing-card.js';

/** Two cards face down, for a panel to lie on. */
export function Backdrop(): ReactNode {
  return (
    <div className={styles.backs}>
      <CardBack />
      <CardBack />
    </div>
  );
}
