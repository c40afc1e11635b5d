import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { describeRow } from '@sprout-arcade/play/wordle';
import {
  TOP_MARK,
  type Figure,
  type Rating,
  type ReportCard,
} from '@sprout-arcade/play/wordle/coach';
import { Clover, Sprout } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../../shell/use-messages.js';
import { Leaves } from '../leaves.js';
import styles from './review.module.css';

/** A longer word cannot be read in half of a phone's width. */
const MOST_ABREAST = 5;

/** What each rating is counted in. */
export const PICTURES = { skill: Sprout, luck: Clover };

function Stated({ figure }: { readonly figure: Figure }): ReactNode {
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

function Pictures({ rating }: { readonly rating: Rating }): ReactNode {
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
      <Stated figure={rating} />
    </div>
  );
}

interface CardProps {
  readonly card: ReportCard;
  readonly index: number;
}

/** One guess of a review: its leaves, the words that it cleared, and its skill and luck. */
export function Card({ card, index }: CardProps): ReactNode {
  const t = useMessages(wordleMessages);
  const { leaves, words, bar, ratings, outlooks, risk } = card;
  const shape = { '--across': leaves.length, '--before': bar.before, '--after': bar.after };
  return (
    <li
      className={styles.card}
      data-long={leaves.length > MOST_ABREAST}
      style={shape as CSSProperties}
    >
      <div className={styles.guess}>
        <span className="visually-hidden">{describeRow(leaves, index, t)}</span>
        <Leaves leaves={leaves} />
      </div>
      <div className={styles.words}>
        <div className={styles.bar} />
        <Stated figure={words} />
      </div>
      {ratings.map((rating) => (
        <Pictures key={rating.name} rating={rating} />
      ))}
      {outlooks.length > 0 && <p className={styles.caption}>{t('review.expected')}</p>}
      {outlooks.map((figure) => (
        <Stated key={figure.text} figure={figure} />
      ))}
      {risk && <p className={styles.risk}>{t(`review.${risk}`)}</p>}
    </li>
  );
}
