import { EqualNot } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import styles from './summary.module.css';

/** Text that may hold the sign ≠, which many fonts draw as two loose strokes. */
export function Unequal({ text }: { readonly text: string }): ReactNode {
  return text.split('≠').map((part, at) => (
    <Fragment key={at}>
      {at > 0 && <EqualNot className={styles.unequal} role="img" aria-label="≠" />}
      {part}
    </Fragment>
  ));
}
