import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { Board, Row, RowShape } from '@sprout-arcade/play/wordle';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './board.module.css';
import { describeRow } from './screen-reader.js';
import { Tiles } from './tiles.js';

interface BoardsProps {
  readonly boards: readonly Board[];
  /** How many letters a row has. */
  readonly length: number;
  readonly shape: RowShape;
  /** 0 and 1 in turn as guesses are refused, and otherwise null. */
  readonly shake: number | null;
  /** Called by a tap on the row that is being typed. */
  readonly onRowTap: () => void;
}

/** Every row of every board: those guessed, the one being typed, and those to come. */
export function Boards({ boards, length, shape, shake, onRowTap }: BoardsProps): ReactNode {
  const t = useMessages(wordleMessages);
  const sizes = {
    '--across': length,
    '--marks': shape.marks.filter(Boolean).length,
    '--down': boards[0]?.rows.length,
    '--boards': boards.length,
    '--pairs': Math.ceil(boards.length / 2),
  } as CSSProperties;

  function row({ state, tiles }: Row, index: number): ReactNode {
    const isCurrent = state === 'current';
    return (
      <li
        key={index}
        aria-current={isCurrent}
        data-state={state}
        data-shake={isCurrent ? shake : null}
        onClick={isCurrent ? onRowTap : undefined}
      >
        <span className="visually-hidden">{describeRow(tiles, index, t)}</span>
        <Tiles
          tiles={tiles}
          length={length}
          shape={shape}
          motion={state === 'found' ? 'celebrate' : 'turn'}
        />
      </li>
    );
  }

  return (
    <div className={styles.space} style={sizes}>
      <div className={styles.boards} data-many={boards.length > 2} data-long={length > 8}>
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
