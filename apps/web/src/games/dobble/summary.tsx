import type { ReactNode } from 'react';
import styles from './summary.module.css';

/** A kind of game, as a row of short phrases. */
export function Summary({ phrases }: { readonly phrases: readonly string[] }): ReactNode {
  return (
    <ul className={styles.summary}>
      {phrases.map((phrase) => (
        <li key={phrase}>{phrase}</li>
      ))}
    </ul>
  );
}
