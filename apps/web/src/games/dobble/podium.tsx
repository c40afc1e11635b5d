import type { TableView } from '@sprout-arcade/dobble-core';
import { dobbleMessages, standingsOf, type Seating } from '@sprout-arcade/play/dobble';
import { Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './podium.module.css';

/** The final standings: the first three on steps, and the rest in rows. */
export function Podium({
  view,
  names,
}: { readonly view: TableView } & Pick<Seating, 'names'>): ReactNode {
  const t = useMessages(dobbleMessages);
  return (
    <>
      <ol className={styles.podium} aria-label={t('table.scores')}>
        {standingsOf(view, names).map(({ seat, name, place, score }) => (
          <li key={seat} style={{ '--place': place } as CSSProperties}>
            <span className={styles.place} data-first={place === 1}>
              {t('number', { n: place })}
              {place === 1 && <Trophy />}
            </span>
            <span className={styles.score}>{t('score.cards', { count: score })}</span>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
      <p className={styles.score}>{t(`table.${view.wins}`)}</p>
    </>
  );
}
