import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  TOP_MARK,
  type Figure,
  type Rating,
  type ReviewCard,
} from '@sprout-arcade/play/wordle/coach';
import { Clover, Sprout } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../../shell/use-messages.js';
import { describeRow } from '../screen-reader.js';
import { Tiles } from '../tiles.js';
import styles from './review.module.css';

/** A longer word cannot be read in half of a phone's width. */
const MOST_ABREAST = 5;

/** What each rating is counted in. */
export const PICTURES = { skill: Sprout, luck: Clover };

function FigureText({ figure }: { readonly figure: Figure }): ReactNode {
  const t = useMessages(wordleMessages);
  return (
    <p className={styles.figure}>
      {figure.text}{' '}
      <small data-proved={figure.isProved}>
        {t(figure.isProved ? 'coach.proved' : 'coach.estimated')}
      </small>
    </p>
  );
}

function RatingIcons({ rating }: { readonly rating: Rating }): ReactNode {
  const t = useMessages(wordleMessages);
  const { name, mark } = rating;
  const Picture = PICTURES[name];
  const label = t('review.rating', { name: t(`review.${name}`), mark, top: TOP_MARK });
  return (
    <div data-rating={name}>
      <div className={styles.pictures} role="img" aria-label={label}>
        {Array.from({ length: TOP_MARK }, (_, index) => (
          <Picture key={index} data-earned={index < mark} />
        ))}
      </div>
      <FigureText figure={rating} />
    </div>
  );
}

interface CardProps {
  readonly card: ReviewCard;
  readonly index: number;
}

/** One guess of a review: its tiles, the words that it cleared, and its skill and luck. */
export function Card({ card, index }: CardProps): ReactNode {
  const t = useMessages(wordleMessages);
  const { tiles, words, bar, ratings, evaluations, risk } = card;
  const shape = { '--across': tiles.length, '--before': bar.before, '--after': bar.after };
  return (
    <li
      className={styles.card}
      data-long={tiles.length > MOST_ABREAST}
      style={shape as CSSProperties}
    >
      <div className={styles.guess}>
        <span className="visually-hidden">{describeRow(tiles, index, t)}</span>
        <Tiles tiles={tiles} />
      </div>
      <div className={styles.words}>
        <div className={styles.bar} />
        <FigureText figure={words} />
      </div>
      {ratings.map((rating) => (
        <RatingIcons key={rating.name} rating={rating} />
      ))}
      {evaluations.length > 0 && <p className={styles.caption}>{t('review.expected')}</p>}
      {evaluations.map((figure) => (
        <FigureText key={figure.text} figure={figure} />
      ))}
      {risk && <p className={styles.risk}>{t(`review.${risk}`)}</p>}
    </li>
  );
}
