import { hasSavedGame } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { host } from '../../shell/host.js';
import { ExamplePair } from './example-pair.js';
import styles from './preview.module.css';

/** Whether an unfinished game is waiting. */
export function canContinue(): boolean {
  return hasSavedGame(host);
}

/** Two cards and their match, for the home page. */
export default function DobblePreview(): ReactNode {
  return (
    <div className={styles.preview}>
      <ExamplePair />
    </div>
  );
}
