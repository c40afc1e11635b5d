import { snakeMessages } from '@sprout-arcade/locales/snake';
import { shortcutOf } from '@sprout-arcade/play';
import {
  choicesOf,
  countdownNumber,
  isPuzzle,
  problemText,
  readGame,
  screenOf,
  statusOf,
  type SnakeController,
  type SnakeKey,
  type SnakeState,
} from '@sprout-arcade/play/snake';
import { REPLAY_LIMITS } from '@sprout-arcade/snake-core';
import type { Round } from '@sprout-arcade/snake-core/ways';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { FileButton } from '../../shell/file-button.js';
import { Panel } from '../../shell/panel.js';
import { readText } from '../../shell/read-text.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './screen.module.css';
import { Stars } from './stars.js';

interface ScreenProps {
  readonly state: SnakeState;
  readonly controller: SnakeController;
}

/** A file's text, cut just past the size limit. UTF-16 has two bytes a character, and its mark. */
function textOf(file: File): Promise<string> {
  return readText(file.slice(0, 2 * (REPLAY_LIMITS.characters + 2)));
}

/** The third of the board, from top to bottom, whose middle is furthest from every head. */
function clearOfHeads({ board, snakes }: Round): string {
  const heads = snakes.map(({ body: [head] }) => (head.y + 0.5) / board.rows);
  const gaps = [1 / 6, 1 / 2, 5 / 6].map((y) => Math.min(...heads.map((at) => Math.abs(at - y))));
  return ['top', 'middle', 'bottom'][gaps.indexOf(Math.max(...gaps))] ?? 'top';
}

/** Whether a swipe may follow a choice at once, so that the next touch must not be ignored. */
function leadsToSteering({ intent: { type } }: SnakeKey, { mode }: SnakeState): boolean {
  return type === 'start' || type === 'race-replay' || (type === 'resume' && mode === 'manual');
}

/** What lies over the board: the title, pause or result card, or the countdown. */
export function Screen({ state, controller }: ScreenProps): ReactNode {
  const t = useMessages(snakeMessages);
  const screen = screenOf(state, t);
  const count = countdownNumber(state);
  const problem = state.problem && (
    <p className={styles.problem} role="alert">
      {problemText(state.problem, t)}
    </p>
  );
  if (count !== null) {
    return (
      <p key={count} className={styles.count} data-at={clearOfHeads(state.round)} aria-hidden>
        {count}
      </p>
    );
  }
  if (state.phase === 'ready' && !isPuzzle(state)) {
    return (
      <p className={styles.prompt} aria-hidden>
        <span>{t('status.ready')}</span>
      </p>
    );
  }
  if (!screen) return problem && <div className={styles.screen}>{problem}</div>;

  const { main, sheets, replays } = choicesOf(state);
  // A player who starts by button needs a countdown, to reach the arrows before the snake crashes.
  const choose = ({ intent }: SnakeKey): void =>
    controller.send(intent.type === 'start' ? { ...intent, countsDown: true } : intent);
  const button = (choice: SnakeKey): ReactNode => (
    <Button
      key={choice.label}
      look={choice === main[0] ? 'primary' : 'plain'}
      shortcut={main.includes(choice) ? shortcutOf(choice) : undefined}
      actsOnce={!leadsToSteering(choice, state)}
      onClick={() => choose(choice)}
    >
      {t(choice.label)}
    </Button>
  );
  const actions = (
    <>
      {main.map(button)}
      <div className={styles.more}>
        {sheets.map(button)}
        {replays.map(button)}
        {state.setup.way === 'standard' && (
          <FileButton
            accept=".json,application/json"
            onFiles={([file]) => void textOf(file).then(readGame).then(controller.openReplay)}
          >
            {t('action.open')}
          </FileButton>
        )}
      </div>
    </>
  );
  return (
    <div
      className={styles.screen}
      data-phase={state.phase}
      data-crashed={state.round.status === 'crashed'}
    >
      <Panel title={screen.heading} actions={actions}>
        {screen.stars && <Stars count={screen.stars} />}
        {(screen.points ?? screen.record) && (
          <p className={styles.points}>
            {screen.points} {screen.record && <strong>{screen.record}</strong>}
          </p>
        )}
        {problem ?? <p>{screen.body}</p>}
        {state.phase === 'title' && <p className={styles.rules}>{statusOf(state, t).rules}</p>}
      </Panel>
    </div>
  );
}
