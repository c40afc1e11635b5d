import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { describeProgress, type Findings } from '@sprout-arcade/play/wordle/coach';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './notes.module.css';

/** The coach's small print. */
export function Notes({ notes }: { readonly notes: readonly string[] }): ReactNode {
  return notes.map((note) => (
    <p key={note} className={styles.note}>
      {note}
    </p>
  ));
}

/** That the coach is at work, or has failed. It keeps its room when there is nothing to say. */
export function Progress({ findings }: { readonly findings: Findings }): ReactNode {
  const t = useMessages(wordleMessages);
  return (
    <p className={styles.progress}>
      {findings.status === 'thinking' && <LoaderCircle aria-hidden />}
      {describeProgress(findings, t)}
    </p>
  );
}
