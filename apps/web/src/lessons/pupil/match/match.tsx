import { LESSON_LIMITS, type MatchTask, type PlayView } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { useKeys } from '../../../shell/use-keys.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useViewport } from '../../../shell/use-viewport.js';
import type { CardSide, PupilController, PupilState } from '../controller.js';
import { Feedback, GiveUp, Next } from '../feedback.js';
import { Card, type Label } from './card.js';
import { layoutCards } from './layout.js';
import styles from './match.module.css';

interface MatchProps {
  readonly task: MatchTask;
  readonly play: PlayView;
  readonly state: PupilState;
  readonly controller: PupilController;
}

const SIDES = ['word', 'clue'] as const;

/** Between the cards, in CSS pixels. */
const GAP = 8;

function labelsOf(task: MatchTask, { ending, picks }: PupilState, side: CardSide): Label[] {
  // Beside a sum or its answer, a digit would be read as part of it.
  const keys = /\d/.test([...task.words, ...task.clues].join('')) ? 'ABCDEFGH' : '12345678';
  const firstKey = side === 'word' ? 0 : task.words.length;
  const mistake = Object.keys(picks).length === 0 ? task.mistakes.at(-1) : undefined;
  function lookOf(text: string, at: number): Label['look'] {
    if (ending) return ending.turn[side] === text ? 'right' : 'spare';
    if (picks[side] === at) return 'picked';
    return mistake?.[side] === at ? 'wrong' : undefined;
  }
  return task[`${side}s`].map((text, at) => ({
    text,
    key: keys.charAt(firstKey + at),
    look: lookOf(text, at),
  }));
}

/** Match it: two cards, with one pair between them. */
export function Match({ task, play, state, controller }: MatchProps): ReactNode {
  const t = useMessages(pupilMessages);
  const table = useRef<HTMLDivElement>(null);
  const { width, height } = useViewport(table);
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const pixels = Math.floor(Math.min(short / devicePixelRatio, long / devicePixelRatio / 2) - GAP);
  const { position, total, isAgain } = play;
  const turn = position + (isAgain ? LESSON_LIMITS.words : 0);
  const layout = useMemo(() => layoutCards(task, turn, pixels), [task, turn, pixels]);
  const labels = { word: labelsOf(task, state, 'word'), clue: labelsOf(task, state, 'clue') };

  useKeys((key, { repeat }) => {
    if (repeat) return false;
    for (const side of SIDES) {
      const at = labels[side].findIndex((label) => label.key === key.toUpperCase());
      if (at < 0) continue;
      controller.pick(side, at);
      return true;
    }
    return key === 'Enter' && controller.press(key);
  });

  function advice(): string {
    if (Object.keys(state.picks).length > 0) return t('match.second');
    if (task.mistakes.length === 0) return t('match.first');
    return `${t('match.wrong')} ${t('play.tries', { count: task.triesLeft })}`;
  }

  return (
    <div className={styles.match}>
      <Feedback state={state} advice={advice()} unseen={t('play.place', { position, total })} />
      <div
        ref={table}
        className={styles.table}
        data-round={layout !== null}
        data-wide={width > height}
        style={{ '--card': `${pixels}px`, gap: GAP } as CSSProperties}
      >
        {width > 0 &&
          SIDES.map((side) => (
            <Card
              key={side}
              name={t(`match.${side}s`)}
              side={side === 'word' ? 0 : 1}
              labels={labels[side]}
              places={layout?.[side]}
              onPick={(at) => controller.pick(side, at)}
            />
          ))}
      </div>
      <div className={styles.tools}>
        {state.ending?.turn.isFound === false ? (
          <Next controller={controller} />
        ) : (
          <GiveUp state={state} controller={controller} />
        )}
      </div>
    </div>
  );
}
