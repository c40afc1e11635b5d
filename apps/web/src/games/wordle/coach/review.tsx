import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordleGame } from '@sprout-arcade/play/wordle';
import {
  createReview,
  describeReview,
  type Findings,
  type OutsideGame,
  type ReviewText,
} from '@sprout-arcade/play/wordle/coach';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Choice } from '../../../shell/choice.js';
import { useMessages } from '../../../shell/use-messages.js';
import { useStore } from '../../../shell/use-store.js';
import { describeRow } from '../screen-reader.js';
import { Tiles } from '../tiles.js';
import { Card, PICTURES } from './card.js';
import { Notes, Progress } from './notes.js';
import styles from './review.module.css';
import { useCoach } from './use-coach.js';

function CoachGame({ heading, rows }: NonNullable<ReviewText['coach']>): ReactNode {
  const t = useMessages(wordleMessages);
  return (
    <section className={styles.coach}>
      <h3>{heading}</h3>
      <ol style={{ '--across': rows[0]?.length } as CSSProperties}>
        {rows.map((tiles, index) => (
          <li key={index} className={styles.guess}>
            <span className="visually-hidden">{describeRow(tiles, index, t)}</span>
            <Tiles tiles={tiles} />
          </li>
        ))}
      </ol>
    </section>
  );
}

interface ReviewProps {
  readonly findings: Findings;
  readonly game: WordleGame | OutsideGame;
  readonly board?: number;
}

/** A verdict on one board, its guesses, and then the small print. */
export function BoardReview({ findings, game, board = 0 }: ReviewProps): ReactNode {
  const t = useMessages(wordleMessages);
  const { heading, verdict, cards, coach, ratings, notes } = describeReview(
    findings,
    game,
    board,
    t,
  );
  const legend = ratings.map((name) => {
    const Picture = PICTURES[name];
    return (
      <li key={name} data-rating={name}>
        <Picture /> {t(`review.about.${name}`)}
      </li>
    );
  });
  return (
    <>
      <div className={styles.verdict} aria-live="polite">
        {heading && <h3>{heading}</h3>}
        {verdict && <p>{verdict}</p>}
        {(findings.status === 'failed' || !heading) && <Progress findings={findings} />}
      </div>
      <ol className={styles.cards} aria-label={t('board.label')}>
        {cards.map((card, index) => (
          <Card key={`${board} ${index}`} card={card} index={index} />
        ))}
      </ol>
      {coach && <CoachGame {...coach} />}
      <div>
        {legend.length > 0 && <ul className={styles.legend}>{legend}</ul>}
        <Notes notes={notes} />
        {findings.status === 'thinking' && heading && <Progress findings={findings} />}
      </div>
    </>
  );
}

/** A finished game of Sproutle. With several boards, one is shown at a time. */
export function ReviewSheet({ game }: { readonly game: WordleGame }): ReactNode {
  const t = useMessages(wordleMessages);
  const findings = useStore(useCoach((ports) => createReview(game, ports)));
  const [board, setBoard] = useState(0);
  return (
    <>
      {game.answers.length > 1 && (
        <Choice
          label={t('key.board')}
          options={[...game.answers.keys()]}
          value={board}
          nameOf={(at) => String(at + 1)}
          onChange={setBoard}
        />
      )}
      <BoardReview findings={findings} game={game} board={board} />
    </>
  );
}
