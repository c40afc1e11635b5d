import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  describeKept,
  reviewName,
  TOP_MARK,
  trendOf,
  type KeptReview,
  type Trend,
} from '@sprout-arcade/play/wordle/coach';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Notes } from './notes.js';
import styles from './reviewer.module.css';

const PAGE = 10;
const SERIES = ['luck', 'skill'] as const;
const MARKS = Array.from({ length: TOP_MARK }, (_, index) => index + 1);
const CHART = { width: 300, height: 110, left: 18, margin: 8 };

/** Skill is a solid line of dots and luck a dashed one of rings, so colour is not all that differs. */
function Chart({ trend }: { readonly trend: Trend }): ReactNode {
  const t = useMessages(wordleMessages);
  const { reviews, summary, from, to } = trend;
  const { width, height, left, margin } = CHART;
  const xOf = (index: number): number => left + ((index + 0.5) / reviews.length) * (width - left);
  const yOf = (mark: number): number =>
    margin + ((TOP_MARK - mark) / (TOP_MARK - 1)) * (height - 2 * margin);
  return (
    <figure className={styles.chart}>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={summary}>
        {MARKS.map((mark) => (
          <g key={mark}>
            <line x1={left} x2={width} y1={yOf(mark)} y2={yOf(mark)} />
            <text y={yOf(mark)}>{mark}</text>
          </g>
        ))}
        {SERIES.map((name) => (
          <g key={name} data-series={name}>
            <polyline
              points={reviews.map((each, at) => `${xOf(at)},${yOf(each[name])}`).join(' ')}
            />
            {reviews.map((each, at) => (
              <circle key={at} cx={xOf(at)} cy={yOf(each[name])} r={name === 'luck' ? 4 : 2.5} />
            ))}
          </g>
        ))}
      </svg>
      <figcaption>
        <p className={styles.axis}>
          <span>{from}</span>
          {from !== to && <span>{to}</span>}
        </p>
        <p className={styles.key} aria-hidden>
          <span data-series="skill">{t('review.skill')}</span>
          <span data-series="luck">{t('review.luck')}</span>
        </p>
        <Notes notes={[summary]} />
      </figcaption>
    </figure>
  );
}

interface KeptProps {
  readonly kept: readonly KeptReview[];
  readonly onOpen: (review: KeptReview) => void;
  readonly onRemove: (review: KeptReview) => void;
}

/** The chart of skill and luck over time, and the kept reviews, newest first. */
export function KeptReviews({ kept, onOpen, onRemove }: KeptProps): ReactNode {
  const t = useMessages(wordleMessages);
  const [shown, setShown] = useState(PAGE);
  const trend = trendOf(kept, t);
  return (
    <section className={styles.kept}>
      <h3>{t('outside.kept')}</h3>
      {trend ? <Chart trend={trend} /> : <Notes notes={[t('outside.none')]} />}
      {trend && (
        <ul>
          {kept
            .slice(-shown)
            .reverse()
            .map((review) => {
              const { label, about } = describeKept(review, t);
              const remove = t('helper.remove', { word: label });
              return (
                <li key={reviewName(review)}>
                  <button type="button" className={styles.open} onClick={() => onOpen(review)}>
                    <strong>{label}</strong> <span>{about}</span>
                  </button>
                  <Button
                    look="icon"
                    aria-label={remove}
                    title={remove}
                    onClick={() => onRemove(review)}
                  >
                    <Trash2 />
                  </Button>
                </li>
              );
            })}
        </ul>
      )}
      {kept.length > shown && (
        <Button onClick={() => setShown(shown + 3 * PAGE)}>{t('outside.older')}</Button>
      )}
    </section>
  );
}
