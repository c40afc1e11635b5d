import { snakeMessages } from '@sprout-arcade/locales/snake';
import { APPLE_COLOURS, APPLE_POINTS, type Scoreboard as Scores } from '@sprout-arcade/snake-core';
import { memo, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { Apple } from './apple.js';
import styles from './scoreboard.module.css';

/** The score, and the apples eaten of each colour. It is drawn again only when they change. */
export const Scoreboard = memo(function Scoreboard({
  scoreboard,
}: {
  readonly scoreboard: Scores;
}): ReactNode {
  const t = useMessages(snakeMessages);
  return (
    <dl className={styles.scoreboard}>
      <div className={styles.total}>
        <dt>{t('scoreboard.score')}</dt>
        <dd>{scoreboard.score}</dd>
      </div>
      {APPLE_COLOURS.map((colour) => (
        <div key={colour} className={styles.count}>
          <dt>
            <Apple colour={colour} />
            <span className={styles.worth}>
              {t('scoreboard.worth', { count: APPLE_POINTS[colour] })}
            </span>
          </dt>
          <dd>{scoreboard[colour]}</dd>
        </div>
      ))}
    </dl>
  );
});
