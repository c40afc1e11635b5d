import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { standingsOf, type TableState } from '@sprout-arcade/play/dobble';
import { Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './podium.module.css';

/** The final standings: the first three on steps, and the rest in rows. */
export function Podium({ table }: { readonly table: TableState }): ReactNode {
  const t = useMessages(dobbleMessages);
  const standings = standingsOf(table);
  return (
    <>
      <ol className={styles.podium} aria-label={t('table.scores')}>
        {standings.map(({ seat, name, place, score, absence }) => (
          <li key={seat} style={{ '--place': place } as CSSProperties}>
            <span className={styles.place} data-first={place === 1}>
              {t('number', { n: place })}
              {place === 1 && <Trophy />}
            </span>
            <span className={styles.score}>{t('score.cards', { count: score })}</span>
            {absence && <span className={styles.absence}>{t(`result.${absence}`)}</span>}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
      <p className={styles.score}>
        {t(`table.${table.view.wins}`)}
        {standings.some(({ absence }) => absence) && <span>{t('result.absent')}</span>}
      </p>
    </>
  );
}
