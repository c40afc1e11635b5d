import {
  dobbleMessages,
  screenOf,
  type DobbleState,
  type Intent,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import { ExamplePair } from './example-pair.js';
import styles from './page.module.css';
import { FinalScore } from './scoreboard.js';

interface ScreenProps {
  readonly state: DobbleState;
  readonly dispatch: (intent: Intent) => void;
}

/** The start, pause or result screen, whichever the phase calls for. */
export function Screen({ state, dispatch }: ScreenProps): ReactNode {
  const t = useMessages(dobbleMessages);

  const words = screenOf(state, t);
  if (!words) return null;
  const { title, lines } = words;

  function primary(label: string, type: 'play' | 'restart'): ReactNode {
    return (
      <Button look="primary" shortcut="Enter" onClick={() => dispatch({ type })}>
        {label}
      </Button>
    );
  }

  switch (state.phase) {
    case 'ready':
      return (
        <Panel title={title} actions={primary(t('keys.start'), 'play')}>
          <div className={styles.example} aria-hidden>
            <ExamplePair />
          </div>
          <p>{lines.join(' ')}</p>
        </Panel>
      );
    case 'paused':
      return (
        <Panel
          title={title}
          actions={
            <>
              {primary(t('keys.resume'), 'play')}
              <Button shortcut="N" onClick={() => dispatch({ type: 'restart' })}>
                {t('keys.restart')}
              </Button>
            </>
          }
        >
          <p>{lines.join(' ')}</p>
        </Panel>
      );
    default:
      return (
        <Panel title={title} actions={primary(t('keys.again'), 'restart')}>
          <FinalScore race={state.race} />
        </Panel>
      );
  }
}
