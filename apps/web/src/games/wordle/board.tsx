import {
  describeRow,
  wordLength,
  wordleMessages,
  type WordleState,
} from '@sprout-arcade/play/wordle';
import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './board.module.css';
import { Leaves } from './leaves.js';

/** Every row of the game: those guessed, the one being typed, and those to come. */
export function Board({ game, refusal }: WordleState): ReactNode {
  const t = useMessages(wordleMessages);
  const length = wordLength(game);
  const draft = game.draft.map((letter) => ({ letter }));

  return (
    <div
      className={styles.space}
      style={{ '--across': length, '--down': GUESS_LIMIT } as CSSProperties}
    >
      <ol className={styles.board} aria-label={t('board.label')}>
        {Array.from({ length: GUESS_LIMIT }, (_, index) => {
          const isCurrent = game.status === 'playing' && index === game.rows.length;
          const isWinner = game.status === 'won' && index === game.rows.length - 1;
          return (
            <li
              key={index}
              aria-current={isCurrent}
              data-shake={isCurrent && refusal ? refusal.count % 2 : undefined}
            >
              <span className="visually-hidden">{describeRow(game, index, t)}</span>
              <Leaves
                length={length}
                letters={game.rows[index] ?? (isCurrent ? draft : [])}
                motion={isWinner ? 'celebrate' : 'turn'}
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
