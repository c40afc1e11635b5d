import {
  dobbleMessages,
  MATCHES_TO_WIN,
  PENALTY_SECONDS,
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
export function Screen({ state: { phase, race }, dispatch }: ScreenProps): ReactNode {
  const t = useMessages(dobbleMessages);

  function primary(label: string, type: 'play' | 'restart'): ReactNode {
    return (
      <Button look="primary" shortcut="Enter" onClick={() => dispatch({ type })}>
        {label}
      </Button>
    );
  }

  switch (phase) {
    case 'ready':
      return (
        <Panel title={t('start.title')} actions={primary(t('keys.start'), 'play')}>
          <div className={styles.example} aria-hidden>
            <ExamplePair />
          </div>
          <p>
            {t('start.body', { total: MATCHES_TO_WIN })}{' '}
            {t('start.penalty', { seconds: PENALTY_SECONDS })}
          </p>
        </Panel>
      );
    case 'paused':
      return (
        <Panel
          title={t('pause.title')}
          actions={
            <>
              {primary(t('keys.resume'), 'play')}
              <Button shortcut="N" onClick={() => dispatch({ type: 'restart' })}>
                {t('keys.restart')}
              </Button>
            </>
          }
        >
          <p>{t('pause.body')}</p>
        </Panel>
      );
    case 'finished':
      return (
        <Panel
          title={t(race.mistakes === 0 ? 'result.flawless' : 'result.title')}
          actions={primary(t('keys.again'), 'restart')}
        >
          <FinalScore race={race} />
        </Panel>
      );
    default:
      return null;
  }
}
