import { writeDeckFile } from '@sprout-arcade/lists';
import type { Mending } from '@sprout-arcade/maker/mend';
import { Download } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { download } from '../shell/download.js';
import styles from './dialogs.module.css';
import fields from './fields.module.css';
import { useWording } from './use-wording.js';

/** The lost cards as names, or why they cannot be told. */
export function MendResult({
  mending: { missing, message, problems, seemsWhole },
}: {
  readonly mending: Mending;
}): ReactNode {
  const { t } = useWording();
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => result.current?.focus(), []);
  return (
    <div ref={result} className={styles.result} tabIndex={-1}>
      <h3 className={missing || seemsWhole ? undefined : fields.fault}>{message}</h3>
      {problems.map((problem, at) => (
        <p key={at}>{problem.message}</p>
      ))}
      {missing?.map((card, at) => (
        <ul key={at} className={styles.lost} aria-label={t('card.title', { number: at + 1 })}>
          {card.map((symbol) => (
            <li key={symbol}>{symbol}</li>
          ))}
        </ul>
      ))}
      {missing && missing.length > 0 && (
        <Button
          onClick={() => download('missing-cards.csv', writeDeckFile(missing, 'csv'), 'text/csv')}
        >
          <Download />
          {t('mend.save')}
        </Button>
      )}
    </div>
  );
}
