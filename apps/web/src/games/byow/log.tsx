import { logOf, promptOf, type ByowController, type ByowState } from '@sprout-arcade/play/byow';
import type { ReactNode } from 'react';
import styles from './log.module.css';
import { useByowMessages } from './use-byow-messages.js';

interface LogProps {
  readonly state: ByowState;
  readonly controller: ByowController;
}

const LINES_SHOWN = 4;

/** Along the foot of the map: what has just happened, what to do next, and how far a replay has got. */
export function Log({ state, controller }: LogProps): ReactNode {
  const t = useByowMessages();
  const { playback } = state;
  // A count that changes at every frame would make the button jump, so a bar shows it instead.
  const { text, key } = {
    ...promptOf(state, t),
    ...(playback?.kind === 'replay' && { text: t('replay.skip') }),
  };
  return (
    <div className={styles.foot}>
      <ol className={styles.log} aria-label={t('stage.log')}>
        {logOf(state, t)
          .slice(-LINES_SHOWN)
          .map((line) => (
            <li key={line.id} data-tone={line.tone} data-fresh={line.isFresh}>
              {line.text}
            </li>
          ))}
      </ol>
      <div className={styles.prompt} data-testid="prompt">
        {key === null ? (
          text && <p>{text}</p>
        ) : (
          <button
            type="button"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => controller.type([key])}
          >
            {text}
          </button>
        )}
        {playback?.kind === 'replay' && (
          <label>
            {t('stage.replay')}
            <progress value={playback.done} max={playback.total} />
          </label>
        )}
      </div>
    </div>
  );
}
