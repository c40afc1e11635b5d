import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { boardsOf, describeRow, type Game, type Row } from '@sprout-arcade/play/wordle';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './board.module.css';
import { Leaves } from './leaves.js';

interface BoardsProps {
  readonly game: Game;
  /** 0 and 1 in turn as guesses are refused, and otherwise null. */
  readonly shake: number | null;
}

/** Every row of every board: those guessed, the one being typed, and those to come. */
export function Boards({ game, shake }: BoardsProps): ReactNode {
  const t = useMessages(wordleMessages);
  const boards = boardsOf(game);

  function row({ state, leaves }: Row, index: number): ReactNode {
    const isCurrent = state === 'current';
    return (
      <li
        key={index}
        aria-current={isCurrent}
        data-state={state}
        data-shake={isCurrent ? shake : null}
      >
        <span className="visually-hidden">{describeRow(leaves, index, t)}</span>
        <Leaves
          leaves={leaves}
          length={game.length}
          motion={state === 'found' ? 'celebrate' : 'turn'}
        />
      </li>
    );
  }

  return (
    <div className={styles.space}>
      <div className={styles.boards} data-count={boards.length}>
        {boards.map((board, at) => (
          <ol
            key={at}
            className={styles.board}
            aria-label={
              boards.length > 1 ? t('board.numbered', { number: at + 1 }) : t('board.label')
            }
          >
            {board.rows.map(row)}
          </ol>
        ))}
      </div>
    </div>
  );
}
