import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { ArrowRight, Eye, Flame, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import type { PupilController, PupilState } from './controller.js';
import styles from './feedback.module.css';
import { describeEnding, describeNotice } from './wording.js';

interface FeedbackProps {
  readonly state: PupilState;
  /** What to say while there is no ending and no notice. */
  readonly advice: string;
  /** What a screen reader says before the advice, since others can see it. */
  readonly unseen: string;
  /** More help, under the advice. */
  readonly children?: ReactNode;
}

/** Fewer right answers in a row than this are not remarked on. */
const SHORTEST_STREAK = 3;

/** Says how the latest move went, or what to do next. */
export function Feedback({ state, advice, unseen, children }: FeedbackProps): ReactNode {
  const t = useMessages(pupilMessages);
  const { ending, streak } = state;
  const notice = describeNotice(state.notice, t);

  function content(): ReactNode {
    if (ending) {
      const { isFound, word, clue } = ending.turn;
      return (
        <div key="ending" className={styles.ending} data-found={isFound}>
          <p className={styles.verdict}>
            {isFound && <Star />}
            {describeEnding(ending.turn, t)}
            {streak >= SHORTEST_STREAK && (
              <span className={styles.streak}>
                <Flame />
                {t('play.streak', { streak })}
              </span>
            )}
          </p>
          {state.view?.kind === 'spell' ? (
            <bdi className={styles.answer}>{word}</bdi>
          ) : (
            <span className="visually-hidden">{`${word}, ${clue}`}</span>
          )}
        </div>
      );
    }
    if (notice) {
      return (
        <p key={state.notices} className={styles.notice}>
          {notice}
        </p>
      );
    }
    return (
      <p className={styles.advice}>
        <span className="visually-hidden">{unseen} </span>
        {advice}
      </p>
    );
  }

  return (
    <div className={styles.feedback}>
      <div role="status">{content()}</div>
      {!ending && !notice && children}
    </div>
  );
}

/** Gives up on a word, and shows it. */
export function GiveUp(props: {
  readonly state: PupilState;
  readonly controller: PupilController;
}): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <Button
      disabled={props.state.ending !== null}
      onClick={() => props.controller.send({ type: 'show' })}
    >
      <Eye />
      {t('play.show')}
    </Button>
  );
}

/** Goes on from an ending. */
export function Next({ controller }: { readonly controller: PupilController }): ReactNode {
  const t = useMessages(pupilMessages);
  return (
    <Button look="primary" onClick={controller.next}>
      {t('play.next')}
      <ArrowRight />
    </Button>
  );
}
