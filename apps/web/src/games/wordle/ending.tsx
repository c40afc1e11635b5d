import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  coachTask,
  describeEnding,
  hasResult,
  nextStep,
  type WordleState,
} from '@sprout-arcade/play/wordle';
import { Share2, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './ending.module.css';
import type { SheetName } from './sheet.js';

interface EndingProps {
  readonly state: WordleState;
  readonly onProceed: () => void;
  readonly onOpen: (sheet: SheetName) => void;
}

/** How the game ended or why there is none, and what to do next. Nothing while it goes on. */
export function Ending({ state, onProceed, onOpen }: EndingProps): ReactNode {
  const t = useMessages(wordleMessages);
  const ending = describeEnding(state, t);
  if (!ending) return null;

  const proceed = (
    <Button look="primary" shortcut="Enter" onClick={onProceed}>
      {t(`key.${nextStep(state)}`)}
    </Button>
  );
  if (!state.game) {
    return (
      <Panel title={ending.title} actions={proceed}>
        <p>{ending.body}</p>
      </Panel>
    );
  }
  return (
    <section className={styles.result}>
      <h2>{ending.title}</h2>
      <p>{ending.body}</p>
      <div className={styles.actions}>
        {hasResult(state.game) && (
          <Button onClick={() => onOpen('share')}>
            <Share2 />
            {t('share.action')}
          </Button>
        )}
        {coachTask(state.game) && (
          <Button onClick={() => onOpen('coach')}>
            <Sprout />
            {t('key.review')}
          </Button>
        )}
        {proceed}
      </div>
    </section>
  );
}
