import { keyHints } from '@sprout-arcade/play';
import {
  choicesOf,
  screenOf,
  snakeMessages,
  type SnakeIntent,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './controls.module.css';

interface ScreenProps {
  readonly state: SnakeState;
  readonly send: (intent: SnakeIntent) => void;
}

/** The title, pause or result card over the lawn. */
export function Screen({ state, send }: ScreenProps): ReactNode {
  const t = useMessages(snakeMessages);
  const screen = screenOf(state, t);
  if (!screen) return null;

  const buttons = choicesOf(state).map((choice, index) => (
    <Button
      key={choice.label}
      look={index === 0 ? 'primary' : 'plain'}
      shortcut={keyHints([choice])[0]?.captions[0]}
      onClick={() => send(choice.intent)}
    >
      {t(choice.label)}
    </Button>
  ));
  return (
    <div className={styles.screen}>
      <Panel title={screen.heading} actions={buttons}>
        {screen.points && <p className={styles.points}>{screen.points}</p>}
        <p>{screen.body}</p>
      </Panel>
    </div>
  );
}
