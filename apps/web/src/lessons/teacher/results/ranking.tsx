import { useState, type CSSProperties, type ReactNode } from 'react';
import { useWording } from '../parts/use-wording.js';
import styles from './summary.module.css';

/** One line of a ranking. */
export interface Rank {
  readonly label: ReactNode;
  readonly figure: string;
  /** The length of its bar, from 0 to 1. */
  readonly share: number;
}

interface RankingProps {
  readonly title: string;
  /** What the figures count. */
  readonly about: string;
  /** What to say when there are no lines. */
  readonly none: string;
  readonly ranks: readonly Rank[];
}

/** Few enough to leave the table in sight. */
const SHOWN = 5;

/** Few enough for one sheet, even if each takes two lines. */
const PRINTED = 12;

/** A card of the worst few of something. Paper has room for more, and a button shows them all. */
export function Ranking({ title, about, none, ranks }: RankingProps): ReactNode {
  const { t } = useWording();
  const [showsAll, setShowsAll] = useState(false);
  const printed = showsAll ? ranks : ranks.slice(0, PRINTED);
  return (
    <section className={styles.ranking} aria-label={title}>
      <h3>{title}</h3>
      <p>{ranks.length > 0 ? about : none}</p>
      <ol>
        {printed.map(({ label, figure, share }, at) => (
          <li
            key={at}
            data-folded={!showsAll && at >= SHOWN}
            style={{ '--share': share } as CSSProperties}
          >
            <span>{label}</span> <strong>{figure}</strong>
          </li>
        ))}
      </ol>
      {printed.length < ranks.length && (
        <p className={styles.rest}>{t('ranking.rest', { total: ranks.length - printed.length })}</p>
      )}
      {ranks.length > SHOWN && (
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('ranking.fewer') : t('ranking.all', { total: ranks.length })}
        </button>
      )}
    </section>
  );
}
