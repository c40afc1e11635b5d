import {
  dobbleMessages,
  formatTime,
  MATCHES_TO_WIN,
  PENALTY_SECONDS,
  totalTenths,
  type Race,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './scoreboard.module.css';

interface FigureProps {
  readonly label: string;
  readonly children: ReactNode;
}

function Figure({ label, children }: FigureProps): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The running score, above the cards. */
export function Scoreboard({ race }: { readonly race: Race }): ReactNode {
  const t = useMessages(dobbleMessages);
  return (
    <div className={styles.scoreboard}>
      <dl className={styles.figures}>
        <Figure label={t('score.found')}>
          {t('score.progress', { found: race.found, total: MATCHES_TO_WIN })}
        </Figure>
        <Figure label={t('score.time')}>
          <span role="timer">{formatTime(totalTenths(race))}</span>
          {race.ruledOut.length > 0 && (
            <span key={race.mistakes} className={styles.penalty} aria-hidden>
              {t('score.penalty', { seconds: PENALTY_SECONDS })}
            </span>
          )}
        </Figure>
        <Figure label={t('score.mistakes')}>{race.mistakes}</Figure>
      </dl>
      <div className={styles.track}>
        <div style={{ width: `${(100 * race.found) / MATCHES_TO_WIN}%` }} />
      </div>
    </div>
  );
}

/** The figures of a finished race. */
export function FinalScore({ race }: { readonly race: Race }): ReactNode {
  const t = useMessages(dobbleMessages);
  const total = totalTenths(race);
  return (
    <dl className={styles.final}>
      <Figure label={t('result.time')}>{formatTime(total)}</Figure>
      <Figure label={t('result.pace')}>
        {t('result.seconds', { seconds: total / 10 / MATCHES_TO_WIN })}
      </Figure>
      <Figure label={t('score.mistakes')}>{race.mistakes}</Figure>
    </dl>
  );
}
