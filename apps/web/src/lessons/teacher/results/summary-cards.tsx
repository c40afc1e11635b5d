import type { Activity, PupilReport, Summary } from '@sprout-arcade/lessons';
import type { ReactNode } from 'react';
import { needingHelp } from '../control/rows.js';
import { useWording } from '../parts/use-wording.js';
import { Ranking, type Rank } from './ranking.js';
import styles from './summary.module.css';
import { Unequal } from './unequal.js';

interface SummaryCardsProps {
  readonly activity: Activity;
  readonly pupils: readonly PupilReport[];
  readonly summary: Summary;
}

/** What the results come to: who needs help, with which words, how, and who has not finished. */
export function SummaryCards({ activity, pupils, summary }: SummaryCardsProps): ReactNode {
  const { t } = useWording();
  const { hardest, misspellings, mistakenMatches, unfinished } = summary;

  function fraction(text: string, part: number, total: number): Rank {
    const figure = t('ranking.fraction', { part, total });
    return { label: <bdi>{text}</bdi>, figure, share: part / total };
  }

  function slip(label: ReactNode, count: number): Rank {
    return { label, figure: String(count), share: count / pupils.length };
  }

  const slips = {
    spell: misspellings.map(({ word, text, count }) =>
      slip(
        <>
          <bdi className={styles.wrong}>{text}</bdi> <small dir="auto">{word}</small>
        </>,
        count,
      ),
    ),
    match: mistakenMatches.map(({ word, clue, count }) =>
      slip(
        <>
          <bdi>{word}</bdi> <Unequal text="≠" /> <bdi>{clue}</bdi>
        </>,
        count,
      ),
    ),
  };

  return (
    <div className={styles.cards}>
      <Ranking
        title={t('help.title')}
        about={t('help.about')}
        none={t('help.none')}
        ranks={needingHelp(pupils).map(({ name, right, missed }) =>
          fraction(name, missed, right + missed),
        )}
      />
      <Ranking
        title={t('hardest.title')}
        about={t('hardest.about')}
        none={t('hardest.none')}
        ranks={hardest.map(({ word, missed, tried }) => fraction(word, missed, tried))}
      />
      <Ranking
        title={t(`slips.${activity.kind}`)}
        about={t('slips.about')}
        none={t('slips.none')}
        ranks={slips[activity.kind]}
      />
      <div className={styles.progress}>
        <Ranking
          title={t('unfinished.title')}
          about={t('unfinished.about')}
          none={t('unfinished.none')}
          ranks={unfinished.map(({ name, done }) => fraction(name, done, activity.words.length))}
        />
      </div>
    </div>
  );
}
