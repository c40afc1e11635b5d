import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  progressOf,
  raceFigures,
  resultFigures,
  type DobbleState,
  type Figure,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './scoreboard.module.css';

function listed(figures: readonly Figure[]): ReactNode {
  return figures.map(([label, value]) => (
    <div key={label}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  ));
}

/** The running score of a game against the clock. */
export function Scoreboard({ state }: { readonly state: DobbleState }): ReactNode {
  const t = useMessages(dobbleMessages);
  const { found, total } = progressOf(state);
  return (
    <div className={styles.scoreboard}>
      <dl className={styles.figures}>{listed(raceFigures(state, t))}</dl>
      <div className={styles.track}>
        <div style={{ width: `${(100 * found) / total}%` }} />
      </div>
    </div>
  );
}

/** The figures of a finished game against the clock. */
export function FinalScore({ state }: { readonly state: DobbleState }): ReactNode {
  const t = useMessages(dobbleMessages);
  return <dl className={styles.final}>{listed(resultFigures(state, t))}</dl>;
}
