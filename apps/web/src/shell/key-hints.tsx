import type { KeyHint } from '@sprout-arcade/play';
import type { ReactNode } from 'react';
import { KeyCap } from './key-cap.js';
import styles from './key-hints.module.css';

interface KeyHintsProps {
  /** Hints whose labels are already translated. */
  readonly hints: readonly KeyHint[];
  readonly layout: 'line' | 'table';
}

/** Key caps, and what each does. */
export function KeyHints({ hints, layout }: KeyHintsProps): ReactNode {
  return (
    <dl className={styles[layout]}>
      {hints.map(({ captions, label }) => (
        <div key={label}>
          <dt>
            {captions.map((caption) => (
              <KeyCap key={caption} caption={caption} />
            ))}
          </dt>
          <dd>{label}</dd>
        </div>
      ))}
    </dl>
  );
}
