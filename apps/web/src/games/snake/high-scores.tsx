import { snakeMessages } from '@sprout-arcade/locales/snake';
import { scoreTables, type SnakeState } from '@sprout-arcade/play/snake';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './sheets.module.css';

/** The best game of each kind, with the autopilots' in a table of their own. */
export function HighScores({ state }: { readonly state: SnakeState }): ReactNode {
  const t = useMessages(snakeMessages);
  const tables = scoreTables(state, t);
  if (tables.length === 0) return <p className={styles.note}>{t('scores.empty')}</p>;
  return tables.map(({ caption, columns, rows }) => (
    <table key={caption} className={styles.scores}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  ));
}
