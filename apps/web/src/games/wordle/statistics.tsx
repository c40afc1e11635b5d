import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  FIGURES,
  groupsOf,
  languagesOf,
  resultsIn,
  statisticsOf,
  type StatisticsGroup,
  type Statistics,
  type WordleController,
} from '@sprout-arcade/play/wordle';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Choice } from '../../shell/choice.js';
import { download } from '../../shell/download.js';
import { Transfer } from '../../shell/transfer.js';
import { useMessages } from '../../shell/use-messages.js';
import { LanguageChoice } from './language-choice.js';
import styles from './statistics.module.css';

const EXPORT_NAME = 'sproutle-statistics.json';

function Chart({ bars }: Pick<Statistics, 'bars'>): ReactNode {
  const t = useMessages(wordleMessages);
  return (
    <ol className={styles.chart} aria-label={t('stats.chart')}>
      {bars.map(({ guesses, count, share }) => (
        <li key={guesses}>
          <span className="visually-hidden">
            {guesses === null ? t('stats.lost', { count }) : t('stats.bar', { guesses, count })}
          </span>
          <span aria-hidden>{guesses ?? t('stats.lostMark')}</span>
          <span
            className={styles.bar}
            data-result={count > 0 && (guesses === null ? 'absent' : 'correct')}
            style={{ '--share': share } as CSSProperties}
            aria-hidden
          >
            {count}
          </span>
        </li>
      ))}
    </ol>
  );
}

interface StatisticsProps {
  readonly wordle: WordleController;
  /** The group to show first. */
  readonly first: StatisticsGroup;
  readonly today: number;
}

/** Each mode's figures and chart, with export and import. */
export function StatisticsSheet({ wordle, first, today }: StatisticsProps): ReactNode {
  const t = useMessages(wordleMessages);
  const [results, setResults] = useState(wordle.results.all);
  const [group, setGroup] = useState(first);
  const [language, setLanguage] = useState(wordle.getState().language);
  const groups = groupsOf(results, first);
  const statistics = statisticsOf(resultsIn(results, language), group, today);

  function exportFile(): Promise<boolean> {
    download(EXPORT_NAME, wordle.results.exportText(), 'application/json');
    return Promise.resolve(true);
  }

  function catchUp(): void {
    wordle.settings.refresh();
    // The import may have finished, closed or removed the board.
    wordle.open(wordle.getState().mode);
    setResults(wordle.results.all());
  }

  return (
    <>
      <LanguageChoice
        label={t('stats.language')}
        options={languagesOf(results, wordle.getState().language)}
        value={language}
        onChange={setLanguage}
      />
      {groups.length > 1 && (
        <Choice
          label={t('stats.group')}
          options={groups}
          value={group}
          nameOf={(option) => t(`mode.${option}`)}
          onChange={setGroup}
        />
      )}
      <dl className={styles.figures}>
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{t(`stats.${figure}`)}</dt>
            <dd>{statistics[figure]}</dd>
          </div>
        ))}
      </dl>
      <h3>{t('stats.chart')}</h3>
      <Chart bars={statistics.bars} />
      {statistics.played === 0 && <p>{t('stats.empty')}</p>}
      <Transfer onExport={exportFile} onImported={catchUp} />
    </>
  );
}
