import { wordleMessages } from '@sprout-arcade/locales/wordle';
import {
  describeDay,
  describeDayResult,
  inLanguage,
  pathOf,
  resultsByDay,
  resultsIn,
  type WordleController,
} from '@sprout-arcade/play/wordle';
import { GuessResult } from '@sprout-arcade/wordle-core';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import styles from './archive.module.css';
import { monthOf, stepMonths } from './calendar.js';
import { Mark, resultName } from './mark.js';

const STEPS = [
  { months: -12, label: 'archive.earlierYear', icon: <ChevronsLeft /> },
  { months: -1, label: 'archive.earlier', icon: <ChevronLeft /> },
  { months: 1, label: 'archive.later', icon: <ChevronRight /> },
  { months: 12, label: 'archive.laterYear', icon: <ChevronsRight /> },
] as const;

interface ArchiveProps {
  readonly wordle: WordleController;
  readonly onChoose: () => void;
}

/** A calendar of past days, with how each went. */
export function Archive({ wordle, onChoose }: ArchiveProps): ReactNode {
  const t = useMessages(wordleMessages);
  const state = useStore(wordle);
  const { today, language } = state;
  const [results] = useState(() => resultsByDay(resultsIn(wordle.results.all(), language)));
  const [shown, setShown] = useState(today);
  const { days, indent } = monthOf(shown);

  const steps = STEPS.map(({ months, label, icon }) => {
    const target = stepMonths(shown, months, today);
    return (
      <Button
        key={label}
        look="icon"
        aria-label={t(label)}
        // It keeps the focus, so that the way back is a Tab away.
        aria-disabled={days.includes(target)}
        onClick={() => setShown(target)}
      >
        {icon}
      </Button>
    );
  });

  function cell(day: number, index: number): ReactNode {
    const style = { gridColumn: ((indent + index) % 7) + 1 };
    if (day > today) {
      return (
        <span key={day} className={styles.future} style={style} aria-hidden>
          {index + 1}
        </span>
      );
    }
    const result = results.get(day);
    const look = result && (result.won ? GuessResult.CORRECT : GuessResult.ABSENT);
    const date = describeDay(day, 'day', t);
    return (
      <Link
        key={day}
        className={styles.day}
        style={style}
        to={pathOf(inLanguage({ kind: 'daily', day }, state))}
        data-result={resultName(look)}
        aria-current={day === today && 'date'}
        aria-label={t('archive.day', { date, result: describeDayResult(result, t) })}
        onClick={onChoose}
      >
        {index + 1}
        <Mark result={look} />
      </Link>
    );
  }

  return (
    <>
      <div className={styles.head}>
        {steps.slice(0, 2)}
        <h3 aria-live="polite">{describeDay(shown, 'month', t)}</h3>
        {steps.slice(2)}
      </div>
      <div className={styles.month}>
        {days.slice(7 - indent, 14 - indent).map((day) => (
          <span key={`weekday-${day}`} className={styles.weekday} aria-hidden>
            {describeDay(day, 'weekday', t)}
          </span>
        ))}
        {days.map(cell)}
      </div>
      <p>{t('archive.note')}</p>
    </>
  );
}
