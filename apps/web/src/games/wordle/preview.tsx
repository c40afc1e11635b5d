import { canContinueWordle, tilesOf } from '@sprout-arcade/play/wordle';
import { scoreGuess } from '@sprout-arcade/wordle-core';
import type { ReactNode } from 'react';
import { host } from '../../shell/host.js';
import { Tiles } from './tiles.js';
import styles from './preview.module.css';

const ANSWER = 'bloom';
const GUESSES = ['plant', 'mulch', 'globe', ANSWER];

/** Whether a stored game is waiting. */
export function canContinue(): boolean {
  return canContinueWordle(host);
}

/** A short game, won. */
export default function WordlePreview(): ReactNode {
  return (
    <div className={styles.preview}>
      {GUESSES.map((guess) => (
        <Tiles key={guess} tiles={tilesOf({ guess, results: scoreGuess(guess, ANSWER) })} />
      ))}
    </div>
  );
}
