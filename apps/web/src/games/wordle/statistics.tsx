import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  describeImport,
  FIGURES,
  groupsOf,
  IMPORT_LIMIT_MB,
  statisticsOf,
  type StatisticsGroup,
  type Statistics,
  type WordleController,
} from '@sprout-arcade/play/wordle';
import { Download, Upload } from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Choice } from '../../shell/choice.js';
import { download } from '../../shell/download.js';
import { FileButton } from '../../shell/file-button.js';
import { useMessages } from '../../shell/use-messages.js';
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
  readonly log: WordleController['results'];
  /** The group to show first. */
  readonly first: StatisticsGroup;
  readonly today: number;
}

/** Each mode's figures and chart, with export and import. */
export function StatisticsSheet({ log, first, today }: StatisticsProps): ReactNode {
  const t = useMessages(wordleMessages);
  const [results, setResults] = useState(log.all);
  const [group, setGroup] = useState(first);
  const [notice, setNotice] = useState('');
  const groups = groupsOf(results, first);
  const statistics = statisticsOf(results, group, today);

  async function importFile(file: File): Promise<void> {
    // A byte past the limit is enough to be refused, and a file that cannot be read holds nothing.
    const head = file.slice(0, IMPORT_LIMIT_MB * 1e6 + 1);
    setNotice(describeImport(log.importText(await head.text().catch(() => '')), file.name, t));
    setResults(log.all());
  }

  return (
    <>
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
      <p className={styles.notice} aria-live="polite">
        {notice || (statistics.played === 0 && t('stats.empty'))}
      </p>
      <div className={styles.transfer}>
        <Button onClick={() => download(EXPORT_NAME, log.exportText(), 'application/json')}>
          <Download />
          {t('stats.export')}
        </Button>
        <FileButton accept=".json" onFiles={([file]) => void importFile(file)}>
          <Upload />
          {t('stats.import')}
        </FileButton>
      </div>
    </>
  );
}
