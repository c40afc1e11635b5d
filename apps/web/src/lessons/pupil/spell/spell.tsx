import type { PlayView, SpellTask } from '@sprout-arcade/lessons';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { findLanguage } from '@sprout-arcade/play/wordle';
import { GuessResult } from '@sprout-arcade/wordle-core';
import { Check, Keyboard as KeyboardIcon, Space } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { Keyboard } from '../../../games/wordle/keyboard.js';
import { resultName } from '../../../games/wordle/mark.js';
import { describeRow } from '../../../games/wordle/screen-reader.js';
import { Tiles } from '../../../games/wordle/tiles.js';
import { TypingField } from '../../../games/wordle/typing-field.js';
import { Button } from '../../../shell/button.js';
import { useKeys } from '../../../shell/use-keys.js';
import { ShownLanguage, useMessages } from '../../../shell/use-messages.js';
import type { PupilController, PupilState } from '../controller.js';
import { Feedback, GiveUp, Next } from '../feedback.js';
import { boardOf } from './board.js';
import { Prompt } from './prompt.js';
import { Rows } from './rows.js';
import styles from './spell.module.css';
import { useVoice } from './use-voice.js';

interface SpellProps {
  readonly task: SpellTask;
  readonly play: PlayView;
  readonly state: PupilState;
  readonly controller: PupilController;
}

/**
 * A letter of a script that has too many for our keys. A phone's own keyboard is offered only then,
 * since some suggest words whatever a page asks.
 */
const NEEDS_OWN_KEYBOARD =
  /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}])\p{L}/u;

const LEGEND = [
  [GuessResult.CORRECT, 'legend.correct'],
  [GuessResult.PRESENT, 'legend.present'],
  [GuessResult.ABSENT, 'legend.absent'],
] as const;

/** What the tiles' colours and marks mean. */
function Legend(): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <ul className={styles.legend}>
      {LEGEND.map(([result, key]) => (
        <li key={resultName(result)}>
          <Tiles tiles={[{ letter: '', result }]} />
          {t(key)}
        </li>
      ))}
    </ul>
  );
}

/** Spell it: the clue, the attempts, and the keys. */
export function Spell({ task, play, state, controller }: SpellProps): ReactNode {
  const t = useMessages(pupilMessages);
  const arcade = useMessages(arcadeMessages);
  const wordle = useMessages(wordleMessages);
  const language = findLanguage(use(ShownLanguage));
  const voice = useVoice(task.say?.language);
  const [showsKeyboard, setShowsKeyboard] = useState(false);
  useKeys((_, { key, repeat }) => !(key === 'Enter' && repeat) && controller.press(key));

  const ended = state.ending?.turn;
  const board = boardOf(task, state.draft, ended);
  const turn = `${play.position} ${String(play.isAgain)}`;
  const listed = state.view?.letters ?? [];
  // Marks go last, since a row of keys runs the way that its first key's script does.
  const isMark = (letter: string): number => Number(!/\p{L}/u.test(letter));
  const letters = listed.filter((letter) => letter !== ' ').sort((a, b) => isMark(a) - isMark(b));
  const tried = task.rows.length;
  const lastTried = board.rows[tried - 1];
  const triesLeft = t('play.tries', { count: task.triesLeft });
  const first = t(task.isGuessed ? 'spell.anyGuess' : 'spell.type');
  const advice = tried === 0 ? first : `${t('spell.notYet')} ${triesLeft}`;

  return (
    <div className={styles.spell}>
      <Prompt key={turn} task={task} voice={voice} answer={ended?.word} controller={controller} />
      <Rows
        key={`rows ${turn}`}
        board={board}
        shape={(ended ?? task).shape}
        direction={task.direction}
        isFound={ended?.isFound ?? false}
        shake={state.notice && state.notices % 2}
      />
      <Feedback
        state={state}
        advice={advice}
        unseen={lastTried ? describeRow(lastTried.tiles, tried - 1, wordle) : task.clue}
      >
        {tried > 0 && <Legend />}
      </Feedback>
      <div className={styles.tools}>
        <GiveUp state={state} controller={controller} />
        {listed.includes(' ') && (
          <Button aria-label={arcade('key.Space')} data-key onClick={() => controller.press(' ')}>
            <Space />
          </Button>
        )}
        {letters.some((letter) => NEEDS_OWN_KEYBOARD.test(letter)) && (
          <Button
            aria-label={wordle('keyboard.device')}
            data-key
            data-device
            onClick={() => setShowsKeyboard(true)}
          >
            <KeyboardIcon />
          </Button>
        )}
        {ended ? (
          <Next controller={controller} />
        ) : (
          <Button look="primary" onClick={() => controller.press('Enter')}>
            <Check />
            {t('spell.check')}
          </Button>
        )}
      </div>
      <TypingField
        row={controller}
        showsKeyboard={showsKeyboard}
        onBlur={() => setShowsKeyboard(false)}
      />
      <Keyboard
        key={`keys ${turn}`}
        alphabet={{ letters, language }}
        boards={[board]}
        disabled={false}
        onPress={controller.press}
      />
    </div>
  );
}
