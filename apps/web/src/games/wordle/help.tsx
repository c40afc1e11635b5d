import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  describeAccents,
  examplesIn,
  RESULT_NAMES,
  type GameLanguage,
} from '@sprout-arcade/play/wordle';
import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './help.module.css';
import { Tiles } from './tiles.js';

/** The rules, with an example of each result. */
export function Help({ language }: { readonly language: GameLanguage }): ReactNode {
  const t = useMessages(wordleMessages);
  return (
    <>
      <p>{t('help.goal', { count: GUESS_LIMIT })}</p>
      {examplesIn(language).map(({ clue, tiles }) => (
        <div key={clue.letter} className={styles.example}>
          <Tiles tiles={tiles} />
          <p>{t(`help.${RESULT_NAMES[clue.result]}`, { letter: clue.letter.toUpperCase() })}</p>
        </div>
      ))}
      {describeAccents(language, t).map((note) => (
        <p key={note}>{note}</p>
      ))}
      <p>{t('help.repeats')}</p>
      <p>{t('help.modes')}</p>
      <p>{t('help.coach')}</p>
    </>
  );
}
