import type { LogLine, Playback } from '@sprout-arcade/play/byow';
import type { ReactNode } from 'react';
import styles from './log.module.css';
import { useByowMessages } from './use-byow-messages.js';

interface LogProps {
  readonly lines: readonly LogLine[];
  /** What to do next, and the key that does it. */
  readonly prompt: {
    readonly text: string;
    readonly key: string | null;
    readonly isWarning?: boolean;
  };
  readonly playback: Playback | null;
  readonly onKeys: (keys: readonly string[]) => void;
}

const LINES_SHOWN = 4;

/** Along the foot of the map: what has just happened, what to do next, and how far a replay has got. */
export function Log({ lines, prompt, playback, onKeys }: LogProps): ReactNode {
  const t = useByowMessages();
  // A count that changes at every frame would make the button jump, so a bar shows it instead.
  const { text, key } = {
    ...prompt,
    ...(playback?.kind === 'replay' && { text: t('replay.skip') }),
  };
  return (
    <div className={styles.foot}>
      <ol className={styles.log} aria-label={t('stage.log')}>
        {lines.slice(-LINES_SHOWN).map((line) => (
          <li key={line.id} data-tone={line.tone} data-fresh={line.isFresh}>
            {line.text}
          </li>
        ))}
      </ol>
      <div className={styles.prompt} data-testid="prompt">
        {key === null ? (
          text && <p data-warning={prompt.isWarning}>{text}</p>
        ) : (
          <button
            type="button"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onKeys([key])}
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
