import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordleGame, WordleController } from '@sprout-arcade/play/wordle';
import { createHint, describeHint, HINT_STEPS } from '@sprout-arcade/play/wordle/coach';
import { CaseUpper, ListFilter, Sprout } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import styles from './hint.module.css';
import { Notes, Progress } from './notes.js';
import { useCoach } from './use-coach.js';

const ICONS = { count: <ListFilter />, letter: <CaseUpper />, guess: <Sprout /> };

interface HintProps {
  readonly wordle: WordleController;
  readonly game: WordleGame;
}

/** A hint in steps. Each has its place from the start, and the next one is a button. */
export function HintSheet({ wordle, game }: HintProps): ReactNode {
  const t = useMessages(wordleMessages);
  const hint = useCoach((ports) => createHint(wordle, game, ports));
  const state = useStore(hint);
  const { points, notes } = describeHint(state, game, t);
  const next = useRef<HTMLButtonElement>(null);
  const isReady = state.advice !== null;
  useEffect(() => next.current?.focus(), [isReady, state.shown]);

  return (
    <>
      <p>{t('hint.warning')}</p>
      <ol className={styles.steps} aria-live="polite">
        {HINT_STEPS.map((step, index) => (
          <li key={step} className={styles.step} data-shown={index < state.shown}>
            {ICONS[step]}
            {points[index] ?? (
              <Button
                ref={index === state.shown ? next : null}
                look={index === state.shown ? 'primary' : 'plain'}
                disabled={!isReady || index > state.shown}
                onClick={hint.reveal}
              >
                {t(`hint.ask.${step}`)}
              </Button>
            )}
          </li>
        ))}
      </ol>
      <div aria-live="polite">
        <Notes notes={notes} />
        <Progress findings={state} />
      </div>
    </>
  );
}
