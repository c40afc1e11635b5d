import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  localTable,
  resultTitle,
  type DobbleState,
  type DobbleIntent,
} from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import { Podium } from './podium.js';
import { FinalScore } from './scoreboard.js';

interface ScreenProps {
  readonly state: DobbleState;
  readonly dispatch: (intent: DobbleIntent) => void;
  /** What to say, at the end, of the game that would follow. */
  readonly children: ReactNode;
}

/** The pause or result screen. */
export function StoppedScreen({ state, dispatch, children }: ScreenProps): ReactNode {
  const t = useMessages(dobbleMessages);
  const isPaused = state.phase === 'paused';
  const actions = (
    <>
      <Button
        look="primary"
        shortcut="Enter"
        onClick={() => dispatch({ type: isPaused ? 'resume' : 'start' })}
      >
        {t(isPaused ? 'keys.resume' : 'keys.again')}
      </Button>
      <Button shortcut="N" onClick={() => dispatch({ type: 'leave' })}>
        {t('keys.leave')}
      </Button>
    </>
  );

  if (isPaused) {
    return (
      <Panel title={t('pause.title')} actions={actions}>
        <p>{t('pause.body')}</p>
      </Panel>
    );
  }
  return (
    <Panel title={resultTitle(state, t)} actions={actions}>
      {state.setup.options.company === 'alone' ? (
        <FinalScore state={state} />
      ) : (
        <Podium table={localTable(state, t)} />
      )}
      {children}
    </Panel>
  );
}
