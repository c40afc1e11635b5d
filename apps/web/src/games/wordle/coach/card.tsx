import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { TOP_MARK, type Rating, type ReviewCard } from '@sprout-arcade/play/wordle/coach';
import { ChevronDown, Clover, Sprout } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../../shell/use-messages.js';
import { describeRow } from '../screen-reader.js';
import { Tiles } from '../tiles.js';
import styles from './review.module.css';

/** A longer word cannot be read in half of a phone's width. */
const MOST_ABREAST = 5;

/** What each rating is counted in. */
export const PICTURES = { skill: Sprout, luck: Clover };

function RatingIcons({ rating }: { readonly rating: Rating }): ReactNode {
  const t = useMessages(wordleMessages);
  const { name, mark, text } = rating;
  const Picture = PICTURES[name];
  const label = t('review.rating', { name: t(`review.${name}`), mark, top: TOP_MARK });
  return (
    <div className={styles.rating} data-rating={name}>
      <div className={styles.pictures} role="img" aria-label={label}>
        {Array.from({ length: TOP_MARK }, (_, index) => (
          <Picture key={index} data-earned={index < mark} />
        ))}
      </div>
      {text}
    </div>
  );
}

interface CardProps {
  readonly card: ReviewCard;
  readonly index: number;
}

/** One guess of a review. It opens to its figures, and to the words that remained. */
export function Card({ card, index }: CardProps): ReactNode {
  const t = useMessages(wordleMessages);
  const { tiles, words, bar, ratings, remarks, details } = card;
  const shape = { '--across': tiles.length, '--before': bar.before, '--after': bar.after };
  return (
    <li className={styles.card} style={shape as CSSProperties}>
      <details>
        <summary data-long={tiles.length > MOST_ABREAST} data-opens={details.length > 0}>
          <div className={styles.guess}>
            <span className="visually-hidden">{describeRow(tiles, index, t)}</span>
            <Tiles tiles={tiles} />
          </div>
          <div className={styles.words}>
            <div className={styles.bar} />
            <ChevronDown aria-hidden />
            <span>{words}</span>
          </div>
          {ratings.map((rating) => (
            <RatingIcons key={rating.name} rating={rating} />
          ))}
          {remarks.length > 0 && <p className={styles.remarks}>{remarks.join(' ')}</p>}
        </summary>
        {details.map((detail) => (
          <p key={detail} className={styles.detail}>
            {detail}
          </p>
        ))}
      </details>
    </li>
  );
}
