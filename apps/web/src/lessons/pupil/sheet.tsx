import type { ReactNode } from 'react';
import styles from './sheet.module.css';

interface SheetProps {
  /** An icon, which stands on a leaf above the title. */
  readonly icon: ReactNode;
  readonly title: string;
  /** Whether the leaf sways, to show that the page is alive while it waits. */
  readonly isWaiting?: boolean;
  readonly children?: ReactNode;
}

/** A screen with one thing to say or ask, in large type. */
export function Sheet({ icon, title, isWaiting = false, children }: SheetProps): ReactNode {
  return (
    <div className={styles.scroller}>
      <section className={styles.sheet}>
        <div className={styles.leaf} data-waiting={isWaiting}>
          {icon}
        </div>
        <h2 aria-live="polite">{title}</h2>
        {children}
      </section>
    </div>
  );
}
