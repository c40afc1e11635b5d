import { canContinueWordle } from '@sprout-arcade/play/wordle';
import { GuessResult } from '@sprout-arcade/wordle-core';
import type { ReactNode } from 'react';
import { host } from '../../shell/host.js';
import { Tiles } from './tiles.js';
import styles from './preview.module.css';

const { CORRECT: G, PRESENT: Y, ABSENT: B } = GuessResult;

/** The results are written out, which keeps scoring and its Unicode tables off the home page. */
const GUESSES = [
  ['plant', [B, G, B, B, B]],
  ['mulch', [Y, B, Y, B, B]],
  ['globe', [B, G, G, Y, B]],
  ['bloom', [G, G, G, G, G]],
] as const;

/** Whether a stored game is waiting. */
export function canContinue(): boolean {
  return canContinueWordle(host);
}

/** A short game, won. */
export default function WordlePreview(): ReactNode {
  return (
    <div className={styles.preview}>
      {GUESSES.map(([guess, results]) => (
        <Tiles
          key={guess}
          tiles={results.map((result, at) => ({ letter: guess.charAt(at), result }))}
        />
      ))}
    </div>
  );
}
