import {
  boardsOf,
  describeRow,
  RULES,
  statusOf,
  wordleMessages,
  type Board,
  type Game,
} from '@sprout-arcade/play/wordle';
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
  const isPlaying = statusOf(game) === 'playing';
  const draft = game.draft.map((letter) => ({ letter }));

  function row(board: Board, index: number): ReactNode {
    const { rows, solved } = board;
    const isCurrent = isPlaying && !solved && index === rows.length;
    return (
      <li
        key={index}
        aria-current={isCurrent}
        data-shake={isCurrent ? shake : null}
        data-spare={solved && index >= rows.length}
      >
        <span className="visually-hidden">{describeRow(game, board, index, t)}</span>
        <Leaves
          length={game.length}
          letters={rows[index] ?? (isCurrent ? draft : [])}
          motion={solved && index === rows.length - 1 ? 'celebrate' : 'turn'}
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
            {Array.from({ length: RULES[game.kind].limit }, (_, index) => row(board, index))}
          </ol>
        ))}
      </div>
    </div>
  );
}
