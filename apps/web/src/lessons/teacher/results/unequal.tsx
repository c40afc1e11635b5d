import { Fragment, type ReactNode } from 'react';
import styles from './summary.module.css';

/** Text that may hold the sign ≠, which the app's own font draws as two loose strokes. */
export function Unequal({ text }: { readonly text: string }): ReactNode {
  return text.split('≠').map((part, at) => (
    <Fragment key={at}>
      {at > 0 && <span className={styles.unequal}>≠</span>}
      {part}
    </Fragment>
  ));
}
