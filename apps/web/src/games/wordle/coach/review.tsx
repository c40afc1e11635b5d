import { wordleMessages, type Game } from '@sprout-arcade/play/wordle';
import {
  createReview,
  describeLimits,
  isClassic,
  reportCards,
} from '@sprout-arcade/play/wordle/coach';
import { Clover, Sprout } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../../shell/choice.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import { Card } from './card.js';
import { Notes, Progress } from './notes.js';
import styles from './review.module.css';
import { useConsultation } from './use-consultation.js';

/** A finished game, guess by guess. With several boards, one is shown at a time. */
export function ReviewSheet({ game }: { readonly game: Game }): ReactNode {
  const t = useMessages(wordleMessages);
  const findings = useStore(useConsultation((ports) => createReview(game, ports)));
  const [board, setBoard] = useState(0);
  const { review } = findings;
  const limits = <Notes notes={describeLimits(game, 'review', t)} />;

  if (game.hosted) return limits;
  return (
    <>
      {game.kind !== 'evasive' && (
        <ul className={styles.legend}>
          {isClassic(game) && (
            <li data-rating="skill">
              <Sprout /> {t('review.about.skill')}
            </li>
          )}
          <li data-rating="luck">
            <Clover /> {t('review.about.luck')}
          </li>
        </ul>
      )}
      {limits}
      {game.answers.length > 1 && (
        <Choice
          label={t('key.board')}
          options={[...game.answers.keys()]}
          value={board}
          nameOf={(at) => String(at + 1)}
          onChange={setBoard}
        />
      )}
      <Progress findings={findings} whenDone={t('review.done')} />
      {/* It takes the focus so that keys can scroll it. */}
      <ol className={styles.cards} data-judged={isClassic(game)} tabIndex={0}>
        {reportCards(review?.[board] ?? [], game, t).map((card, index) => (
          <Card key={index} card={card} number={index + 1} />
        ))}
      </ol>
    </>
  );
}
