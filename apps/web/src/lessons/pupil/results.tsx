import type { PlayView, PupilView, WordReport } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { Check, RotateCw, Sprout, Star, Trophy } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './results.module.css';
import { Sheet } from './sheet.js';

const ICONS = { right: Check, learnt: RotateCw, practise: Sprout };

/** The share of the words that each star needs. The first is for finishing. */
const STARS = [0, 0.5, 0.9];

const LEAVES = 24;

function outcomeOf({ mark, again }: WordReport): keyof typeof ICONS {
  if (mark !== 'missed') return 'right';
  return again && again.isOver && again.mark !== 'missed' ? 'learnt' : 'practise';
}

/** A pupil's own words, those that they missed first. */
export function OwnWords({ results }: Pick<PlayView, 'results'>): ReactNode {
  const t = useMessages(pupilMessages);
  if (results.length === 0) return null;
  const isRight = ({ report }: (typeof results)[number]): number =>
    Number(report.mark !== 'missed');
  return (
    <ul className={styles.words} aria-label={t('end.words')}>
      {results
        .toSorted((a, b) => isRight(a) - isRight(b))
        .map(({ word, clue, report }, at) => {
          const outcome = outcomeOf(report);
          const Icon = ICONS[outcome];
          return (
            <li key={at} data-outcome={outcome}>
              <Icon role="img" aria-label={t(`end.${outcome}`)} />
              <div>
                <p translate="no">
                  <bdi className={styles.word}>{word}</bdi> <bdi>{clue}</bdi>
                </p>
                {report.misspelling !== undefined && (
                  <p>
                    {t('end.wrote')} <bdi translate="no">{report.misspelling}</bdi>
                  </p>
                )}
                {outcome !== 'right' && <p aria-hidden>{t(`end.${outcome}`)}</p>}
              </div>
            </li>
          );
        })}
    </ul>
  );
}

interface FinishProps {
  readonly view: PupilView;
  /** The ways to leave: for another lesson, or by passing the device on. */
  readonly leave: ReactNode;
  /** How the results reach the teacher. */
  readonly children: ReactNode;
}

/** The end of a play: stars, the score, and the pupil's own words. */
export function Finish({ view, leave, children }: FinishProps): ReactNode {
  const t = useMessages(pupilMessages);
  const { results, total } = view.play;
  const right = results.filter(({ report }) => report.mark !== 'missed').length;
  const hasGuesses = results.some(({ report }) => report.mark === 'guessed');
  return (
    <>
      <Sheet icon={<Trophy />} title={t('end.title', { name: view.name })}>
        <div className={styles.stars}>
          {STARS.map((share, at) => (
            <Star
              key={at}
              data-won={right >= share * total}
              style={{ '--at': at } as CSSProperties}
            />
          ))}
        </div>
        <p className={styles.score}>
          {t(hasGuesses ? 'end.found' : 'end.score', { right, total })}
        </p>
        {children}
        <OwnWords results={results} />
        {leave}
      </Sheet>
      <div className={styles.leaves}>
        {Array.from({ length: LEAVES }, (_, at) => (
          <i key={at} style={{ '--at': at, '--lot': ((at * 7) % 11) / 11 } as CSSProperties} />
        ))}
      </div>
    </>
  );
}
