import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  formatTime,
  summaryOf,
  wayText,
  type DobbleState,
  type DobbleIntent,
} from '@sprout-arcade/play/dobble';
import { Globe, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Button, LinkButton } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import { ExamplePair } from './example-pair.js';
import { ExampleSides } from './example-sides.js';
import type { Face } from './face.js';
import { OptionsDialog } from './options-dialog.js';
import { SeatOffer } from './room/seat-offer.js';
import styles from './start-screen.module.css';
import { Summary } from './summary.js';

interface StartScreenProps {
  readonly state: DobbleState;
  /** Whether a home-made deck was asked for, and there is none. */
  readonly lacksOwn: boolean;
  /** One of the deck's pairs, if it has any. */
  readonly pair: Sides<Face> | undefined;
  readonly dispatch: (intent: DobbleIntent) => void;
  /** What else to say of the chosen game. */
  readonly children: ReactNode;
}

/** The chosen game, one press from starting. */
export function StartScreen(props: StartScreenProps): ReactNode {
  const { state, lacksOwn, pair, dispatch, children } = props;
  const { setup, bestMs } = state;
  const t = useMessages(dobbleMessages);
  const [isChoosing, setIsChoosing] = useState(false);
  const best = bestMs === null ? [] : [t('start.best', { time: formatTime(bestMs, t) })];

  return (
    <>
      <Panel
        title={t('start.title')}
        actions={
          <div className={styles.actions}>
            <Button look="primary" shortcut="Enter" onClick={() => dispatch({ type: 'start' })}>
              {t('keys.start')}
            </Button>
            <Button onClick={() => setIsChoosing(true)}>
              <SlidersHorizontal />
              {t('start.options')}
            </Button>
            <LinkButton to={{ search: '?room' }}>
              <Globe />
              {t('start.online')}
            </LinkButton>
          </div>
        }
      >
        <div className={styles.example} aria-hidden>
          {pair ? <ExampleSides sides={pair} /> : <ExamplePair />}
        </div>
        <p>{t(pair ? 'start.pairs' : 'start.body')}</p>
        <p>{wayText(setup.options.way, t)}</p>
        <Summary phrases={[...summaryOf(setup, t), ...best]} />
        {children}
        <SeatOffer />
        {lacksOwn && (
          <p className={styles.lack}>
            {t('start.noHomeMade')} <Link to="/maker">{t('start.maker')}</Link>
          </p>
        )}
      </Panel>
      {isChoosing && (
        <OptionsDialog setup={setup} dispatch={dispatch} onClose={() => setIsChoosing(false)}>
          {children}
        </OptionsDialog>
      )}
    </>
  );
}
