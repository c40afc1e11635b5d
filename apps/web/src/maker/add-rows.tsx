import { LIMITS } from '@sprout-arcade/dobble-print/maker';
import type { Row } from '@sprout-arcade/maker';
import type { ReactNode } from 'react';
import { Button } from '../shell/button.js';
import styles from './dialogs.module.css';
import fields from './fields.module.css';
import { useWording } from './use-wording.js';

/** Enough to see whether the list was read as it was meant. */
const ROWS_SHOWN = 8;

/** The first few rows of a list. */
export function RowSample({ rows }: { readonly rows: readonly Row[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <ul className={styles.words}>
      {rows.slice(0, ROWS_SHOWN).map((row, at) => (
        <li key={at}>
          {row.map(({ name }, side) => (
            <span key={side}>
              {side > 0 && ' → '}
              <bdi>{name}</bdi>
            </span>
          ))}
        </li>
      ))}
      {rows.length > ROWS_SHOWN && <li>…</li>}
    </ul>
  );
}

interface AddRowsProps {
  readonly kind: 'words' | 'pairs';
  readonly rows: readonly Row[];
  readonly onAdd: (rows: readonly Row[]) => void;
  /** Another way to go on. */
  readonly children?: ReactNode;
}

/** The end of a dialog that adds words or pairs: a sample of them, and the button. */
export function AddRows({ kind, rows, onAdd, children }: AddRowsProps): ReactNode {
  const { t, sayNotice } = useWording();
  const count = rows.length;
  const values = { found: count, limit: LIMITS.symbols };
  const isTooMany = count > LIMITS.symbols;
  return (
    <>
      <RowSample rows={rows} />
      <div className={styles.foot}>
        {isTooMany && (
          <p className={fields.fault} role="alert">
            {sayNotice({ code: 'too-many-symbols', values })}
          </p>
        )}
        {children}
        <Button look="primary" disabled={count === 0 || isTooMany} onClick={() => onAdd(rows)}>
          {count > 0 ? t(`${kind}.add`, { count }) : t(`${kind}.none`)}
        </Button>
      </div>
    </>
  );
}
