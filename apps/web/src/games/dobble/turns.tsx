import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { alikeTexts, symbolsText } from '@sprout-arcade/play/dobble';
import { useMemo, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './turns.module.css';

interface TurnsProps {
  readonly symbols: readonly Sides[];
  /** Those that the next game leaves out. */
  readonly waiting: readonly number[];
}

/** A longer list is folded away. */
const MOST_SHOWN = 8;

/** Says which of one's own symbols wait for a later game, and which are never dealt together. */
export function Turns({ symbols, waiting }: TurnsProps): ReactNode {
  const t = useMessages(dobbleMessages);
  const alike = useMemo(() => alikeTexts(symbols, t), [symbols, t]);
  return (
    waiting.length > 0 && (
      <div className={styles.turns}>
        <details open={waiting.length <= MOST_SHOWN}>
          <summary>{t('turns.waiting', { count: waiting.length })}</summary>
          <p dir="auto">{symbolsText(symbols, waiting, t)}</p>
        </details>
        {alike.length > 0 && (
          <details open={alike.length === 1}>
            <summary>{t('turns.alike')}</summary>
            {alike.map((group, at) => (
              <p key={at} dir="auto">
                {group}
              </p>
            ))}
          </details>
        )}
      </div>
    )
  );
}
