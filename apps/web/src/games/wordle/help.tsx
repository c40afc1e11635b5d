import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { RESULT_NAMES } from '@sprout-arcade/play/wordle';
import { GUESS_LIMIT, GuessResult, lettersOf } from '@sprout-arcade/wordle-core';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './help.module.css';
import { Tiles } from './tiles.js';

const EXAMPLES = [
  { word: 'grows', letter: 'g', result: GuessResult.CORRECT },
  { word: 'plant', letter: 'a', result: GuessResult.PRESENT },
  { word: 'tulip', letter: 'p', result: GuessResult.ABSENT },
];

/** The rules, with an example of each result. */
export function Help(): ReactNode {
  const t = useMessages(wordleMessages);
  return (
    <>
      <p>{t('help.goal', { count: GUESS_LIMIT })}</p>
      {EXAMPLES.map(({ word, ...clue }) => (
        <div key={word} className={styles.example}>
          <Tiles
            tiles={lettersOf(word).map((letter) => (letter === clue.letter ? clue : { letter }))}
          />
          <p>{t(`help.${RESULT_NAMES[clue.result]}`, { letter: clue.letter.toUpperCase() })}</p>
        </div>
      ))}
      <p>{t('help.repeats')}</p>
      <p>{t('help.modes')}</p>
      <p>{t('help.coach')}</p>
    </>
  );
}
