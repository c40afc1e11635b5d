import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './backdrop.module.css';

/** A card that lies face down. */
export function CardBack(): ReactNode {
  return (
    <div className={styles.back}>
      <Sprout />
    </div>
  );
}

/** Two cards face down, for a panel to lie on. */
export function Backdrop(): ReactNode {
  return (
    <div className={styles.backs}>
      <CardBack />
      <CardBack />
    </div>
  );
}
