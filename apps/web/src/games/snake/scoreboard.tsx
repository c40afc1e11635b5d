import { snakeMessages } from '@sprout-arcade/locales/snake';
import { figuresOf, noteOf, type SnakeState } from '@sprout-arcade/play/snake';
import { APPLE_COLOURS, APPLE_POINTS, type Scoreboard as Scores } from '@sprout-arcade/snake-core';
import { cssColour } from '@sprout-arcade/tile-renderer';
import { memo, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { Apple } from './apple.js';
import styles from './scoreboard.module.css';

/** The apples eaten of each colour. They are drawn again only when they change. */
const Counts = memo(function Counts({ scores }: { readonly scores: Scores }): ReactNode {
  const t = useMessages(snakeMessages);
  return APPLE_COLOURS.map((colour) => (
    <div key={colour} className={styles.count}>
      <dt>
        <Apple colour={colour} />
        <span className={styles.worth}>
          {t('scoreboard.worth', { count: APPLE_POINTS[colour] })}
        </span>
      </dt>
      <dd>{scores[colour]}</dd>
    </div>
  ));
});

/** The scores, what there is to aim for, and a sentence on the game if it has one. */
export function Scoreboard({ state }: { readonly state: SnakeState }): ReactNode {
  const t = useMessages(snakeMessages);
  const { scores, countsColours, goals } = figuresOf(state, t);
  const note = noteOf(state, t);
  return (
    <div className={styles.scoreboard}>
      <dl className={styles.scores} data-pair={!countsColours}>
        {scores.map(({ label, value, colour }) => (
          <div key={label} className={styles.total}>
            <dt>
              {colour && (
                <span className={styles.swatch} style={{ background: cssColour(colour) }} />
              )}
              {label}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
        {countsColours && <Counts scores={state.round.snakes[0].scoreboard} />}
      </dl>
      {goals.length > 0 && (
        <dl className={styles.goals}>
          {goals.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}
