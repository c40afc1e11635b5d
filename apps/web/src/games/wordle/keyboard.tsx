import {
  describeClue,
  LETTER_ROWS,
  RESULT_NAMES,
  wordleMessages,
} from '@sprout-arcade/play/wordle';
import type { GuessResult } from '@sprout-arcade/wordle-core';
import { Delete } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './keyboard.module.css';
import { Mark } from './mark.js';

interface KeyboardProps {
  readonly results: ReadonlyMap<string, GuessResult>;
  readonly disabled: boolean;
  readonly onPress: (key: string) => void;
}

/** The on-screen keyboard, with what is known of each letter. */
export function Keyboard({ results, disabled, onPress }: KeyboardProps): ReactNode {
  const t = useMessages(wordleMessages);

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
    const result = results.get(letter);
    const isKnown = result !== undefined;
    return (
      <button
        key={letter}
        className={styles.key}
        data-result={isKnown ? RESULT_NAMES[result] : undefined}
        aria-label={isKnown ? describeClue({ letter, result }, t) : undefined}
        {...sends(letter)}
      >
        {letter.toUpperCase()}
        {isKnown && <Mark result={result} />}
      </button>
    );
  }

  return (
    <div className={styles.keyboard} role="group" aria-label={t('keyboard.label')} inert={disabled}>
      {LETTER_ROWS.map((letters, row) => {
        const isLast = row === LETTER_ROWS.length - 1;
        return (
          <div key={row} className={styles.row}>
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
    </div>
  );
}
