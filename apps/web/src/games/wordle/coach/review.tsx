import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordleGame } from '@sprout-arcade/play/wordle';
import {
  createReview,
  describeLimits,
  isClassic,
  ratingsOf,
  reviewCards,
} from '@sprout-arcade/play/wordle/coach';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../../shell/choice.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import { Card, PICTURES } from './card.js';
import { Notes, Progress } from './notes.js';
import styles from './review.module.css';
import { useCoach } from './use-coach.js';

/** A finished game, guess by guess. With several boards, one is shown at a time. */
export function ReviewSheet({ game }: { readonly game: WordleGame }): ReactNode {
  const t = useMessages(wordleMessages);
  const findings = useStore(useCoach((ports) => createReview(game, ports)));
  const [board, setBoard] = useState(0);
  const { review } = findings;
  const legend = ratingsOf(game).map((name) => {
    const Picture = PICTURES[name];
    return (
      <li key={name} data-rating={name}>
        <Picture /> {t(`review.about.${name}`)}
      </li>
    );
  });

  return (
    <>
      {legend.length > 0 && <ul className={styles.legend}>{legend}</ul>}
      <Notes notes={describeLimits(game, 'review', t)} />
      {game.answers.length > 1 && (
        <Choice
          label={t('key.board')}
          options={[...game.answers.keys()]}
          value={board}
          nameOf={(at) => String(at + 1)}
          onChange={setBoard}
        />
      )}
      <div aria-live="polite">
        <Progress findings={findings} whenDone={t('review.done')} />
      </div>
      {/* It takes the focus so that keys can scroll it. */}
      <ol
        className={styles.cards}
        aria-label={t('board.label')}
        data-judged={isClassic(game)}
        tabIndex={0}
      >
        {reviewCards(review?.[board] ?? [], game, t).map((card, index) => (
          <Card key={index} card={card} index={index} />
        ))}
      </ol>
    </>
  );
}
