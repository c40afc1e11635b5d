import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  keyTiles,
  letterRows,
  type Alphabet,
  type Board,
  type Tile,
} from '@sprout-arcade/play/wordle';
import { capitals, directionOf } from '@sprout-arcade/wordle-core';
import { Delete } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { focusBoard } from '../../shell/focus.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './keyboard.module.css';
import { Mark, resultName } from './mark.js';
import { describeKey } from './screen-reader.js';

interface KeyboardProps {
  readonly alphabet: Alphabet;
  /** Keys show what these have told of their letters. With none, keys stay plain. */
  readonly boards: readonly Board[];
  /** Writes a key's letter. It is `capitals` by default. */
  readonly capitalise?: (text: string) => string;
  /** A disabled keyboard fades away, once the last row has turned. */
  readonly disabled: boolean;
  readonly onPress: (key: string) => void;
}

function BoardMarks({ tiles }: { readonly tiles: readonly Tile[] }): ReactNode {
  return (
    <span className={styles.patches}>
      {tiles.map(({ result }, board) => (
        <span key={board} className={styles.patch} data-result={resultName(result)}>
          <Mark result={result} />
        </span>
      ))}
    </span>
  );
}

/** The on-screen keyboard, with what is known of each letter. */
export function Keyboard({
  alphabet,
  boards,
  capitalise = capitals,
  disabled,
  onPress,
}: KeyboardProps): ReactNode {
  const t = useMessages(wordleMessages);
  const rows = letterRows(alphabet);

  function sends(key: string): ComponentProps<'button'> {
    return {
      type: 'button',
      onClick: (event) => {
        // A clicked key that kept the focus would take the next Enter, and be typed again.
        if (event.detail > 0) focusBoard();
        onPress(key);
      },
    };
  }

  /** With several boards, a key has a patch for each in place of one colour. */
  function letterKey(letter: string): ReactNode {
    const tiles = keyTiles(boards, letter);
    const result = tiles.length === 1 ? tiles[0]?.result : undefined;
    return (
      <button
        key={letter}
        className={styles.key}
        data-result={resultName(result)}
        aria-label={describeKey(tiles, t)}
        {...sends(letter)}
      >
        {capitalise(letter)}
        {tiles.length > 1 ? <BoardMarks tiles={tiles} /> : <Mark result={result} />}
      </button>
    );
  }

  return (
    <fieldset className={styles.keyboard} aria-label={t('keyboard.label')} disabled={disabled}>
      {rows.map((letters, row) => {
        const isLast = row === rows.length - 1;
        return (
          <div key={row} className={styles.row} dir={directionOf(letters[0] ?? '')}>
            {isLast && (
              <button className={styles.wide} {...sends('Enter')}>
                {t('keyboard.enter')}
              </button>
            )}
            {letters.map(letterKey)}
            {isLast && (
              <button className={styles.wide} aria-label={t('key.erase')} {...sends('Backspace')}>
                <Delete />
              </button>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
