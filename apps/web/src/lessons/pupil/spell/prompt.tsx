import type { SpellTask } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { Volume2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { preferences } from '../../../shell/preferences.js';
import { useMessages } from '../../../shell/use-messages.js';
import type { PupilController } from '../controller.js';
import { speak } from '../voice.js';
import styles from './prompt.module.css';

interface PromptProps {
  readonly task: SpellTask;
  readonly voice: SpeechSynthesisVoice | null | undefined;
  /** The word, once its turn has ended. */
  readonly answer: string | undefined;
  readonly controller: PupilController;
}

/** A clue of more characters than this is set as a paragraph. */
const SHORT_CLUE = 40;

/** What a pupil is given to spell from. It is mounted afresh for each turn, and then reads the word out. */
export function Prompt({ task, voice, answer, controller }: PromptProps): ReactNode {
  const t = useMessages(pupilMessages);
  const { clue, isGuessed } = task;
  const text = task.say?.text;
  const isVoiceOnly = text !== undefined && clue === '';
  const mayBeUnheard = isVoiceOnly && task.rows.length === 0 && answer === undefined;

  useEffect(() => {
    if (text !== undefined && voice && preferences.getState().sound) speak(text, voice);
  }, [text, voice]);

  useEffect(() => {
    if (mayBeUnheard && voice === null) controller.send({ type: 'unheard' });
  }, [mayBeUnheard, voice, controller]);

  const ask = isVoiceOnly || (text !== undefined && voice) ? 'spell.hear' : 'spell.clue';
  return (
    <div className={styles.prompt}>
      {clue !== '' && <p className={styles.ask}>{t(ask)}</p>}
      <h2 dir="auto" data-clue={clue === '' ? undefined : ''} data-long={clue.length > SHORT_CLUE}>
        {clue || t(isGuessed ? 'spell.guess' : ask)}
      </h2>
      <div className={styles.listen}>
        {text !== undefined && voice && (
          <Button look="primary" onClick={() => speak(text, voice)}>
            <Volume2 />
            {t('spell.listen')}
          </Button>
        )}
        {mayBeUnheard && (
          <Button onClick={() => controller.send({ type: 'unheard' })}>{t('spell.unheard')}</Button>
        )}
      </div>
    </div>
  );
}
