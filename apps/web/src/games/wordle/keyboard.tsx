import {
  bestResult,
  boardsOf,
  capitals,
  describeClue,
  letterRows,
  RESULT_NAMES,
  statusOf,
  wordleMessages,
  type Game,
} from '@sprout-arcade/play/wordle';
import { Delete } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './keyboard.module.css';
import { Mark } from './mark.js';

interface KeyboardProps {
  readonly game: Game;
  readonly onPress: (key: string) => void;
}

/** The on-screen keyboard, with what is known of each letter. */
export function Keyboard({ game, onPress }: KeyboardProps): ReactNode {
  const t = useMessages(wordleMessages);
  const boards = boardsOf(game);
  const rows = letterRows(game);

  function sends(key: string): ComponentProps<'button'> {
    return {
      type: 'button',
      onClick: (event) => {
        // A clicked key that kept the focus would take the next Enter, and be typed again.
        if (event.detail > 0) event.currentTarget.blur();
        onPress(key);
      },
    };
  }

  function letterKey(letter: string): ReactNode {
    const result = boards[0] && bestResult(boards[0], letter);
    const isKnown = result !== undefined;
    return (
      <button
        key={letter}
        className={styles.key}
        data-result={isKnown ? RESULT_NAMES[result] : undefined}
        aria-label={isKnown ? describeClue({ letter, result }, t) : undefined}
        {...sends(letter)}
      >
        {capitals(letter)}
        {isKnown && <Mark result={result} />}
      </button>
    );
  }

  /** A key with a patch for each board that is still open. */
  function patchedKey(letter: string): ReactNode {
    const results = boards.map((board) => (board.solved ? undefined : bestResult(board, letter)));
    const clues = results.flatMap((result, at) =>
      result === undefined
        ? []
        : t('keyboard.onBoard', { clue: describeClue({ letter, result }, t), number: at + 1 }),
    );
    return (
      <button
        key={letter}
        className={styles.key}
        aria-label={clues.join(t('comma')) || undefined}
        {...sends(letter)}
      >
        {capitals(letter)}
        <span className={styles.patches}>
          {results.map((result, at) => (
            <span
              key={at}
              className={styles.patch}
              data-result={result === undefined ? undefined : RESULT_NAMES[result]}
            >
              {result !== undefined && <Mark result={result} />}
            </span>
          ))}
        </span>
      </button>
    );
  }

  return (
    <div
      className={styles.keyboard}
      role="group"
      aria-label={t('keyboard.label')}
      inert={statusOf(game) !== 'playing'}
    >
      {rows.map((letters, row) => {
        const isLast = row === rows.length - 1;
        return (
          <div key={row} className={styles.row}>
            {isLast && (
              <button className={styles.wide} {...sends('Enter')}>
                {t('keyboard.enter')}
              </button>
            )}
            {letters.map(boards.length > 1 ? patchedKey : letterKey)}
            {isLast && (
              <button className={styles.wide} aria-label={t('key.erase')} {...sends('Backspace')}>
                <Delete />
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
