import { snakeMessages } from '@sprout-arcade/locales/snake';
import { shortcutOf } from '@sprout-arcade/play';
import {
  isPiloted,
  optionRows,
  replayChoices,
  statusOf,
  type SnakeIntent,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { memo, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './aside.module.css';
import { Chart } from './chart.js';
import { Option } from './options.js';
import { releaseFocus } from './release-focus.js';
import { Transport } from './transport.js';

interface AsideProps {
  readonly state: SnakeState;
  readonly send: (intent: SnakeIntent) => void;
}

const OVERLAYS = [
  { setting: 'showRoute', label: 'action.route' },
  { setting: 'showCycle', label: 'action.cycle' },
] as const;

const AutopilotControls = memo(function AutopilotControls({
  settings,
  send,
}: Pick<SnakeState, 'settings'> & Pick<AsideProps, 'send'>): ReactNode {
  const t = useMessages(snakeMessages);
  return (
    <>
      <div className={styles.pilots}>
        <Option row={optionRows(settings, t).autopilot} send={send} />
      </div>
      <div className={styles.overlays} role="group" aria-label={t('options.overlays')}>
        {OVERLAYS.map(({ setting, label }) => (
          <label key={setting}>
            <input
              type="checkbox"
              checked={settings[setting]}
              onChange={({ target }) =>
                send({ type: 'choose', changes: { [setting]: target.checked } })
              }
            />
            {t(label)}
          </label>
        ))}
      </div>
    </>
  );
});

/** Which game this is, how each apple went, and the controls for a game that is being watched. */
export function Aside({ state, send }: AsideProps): ReactNode {
  const t = useMessages(snakeMessages);
  const { mode, meals, round, settings } = state;
  const { title, rules, progress } = statusOf(state, t);
  const offers = state.phase === 'title' ? [] : replayChoices(state);
  const hasChart = round.snakes.length === 1 && round.tiles.length === 0 && !state.escape;
  return (
    <section
      className={styles.aside}
      data-mode={mode}
      aria-label={title}
      onPointerUp={releaseFocus}
    >
      <div className={styles.status}>
        <h2>{title}</h2>
        <p>{rules}</p>
        <p>{progress}</p>
      </div>
      {(isPiloted(state) || mode === 'replay') && <Transport state={state} send={send} />}
      {isPiloted(state) && <AutopilotControls settings={settings} send={send} />}
      {offers.map((offer) => (
        <div key={offer.label} className={styles.offer}>
          <Button
            look="primary"
            shortcut={shortcutOf(offer)}
            actsOnce
            onClick={() => send(offer.intent)}
          >
            {t(offer.label)}
          </Button>
        </div>
      ))}
      {hasChart && <Chart meals={meals} eaten={round.snakes[0].colours.length} />}
    </section>
  );
}
