import { snakeMessages } from '@sprout-arcade/locales/snake';
import { chartOf, chartSummary, FRUIT } from '@sprout-arcade/play/snake';
import { APPLE_COLOURS } from '@sprout-arcade/snake-core';
import { cssColour } from '@sprout-arcade/tile-renderer';
import { memo, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './aside.module.css';

/** Until there are more apples than this, bars keep one width. */
const LEAST_BARS = 24;

interface ChartProps {
  readonly meals: readonly number[];
  readonly eaten: number;
}

/** A bar for each apple, in the colour that it was eaten at. It is drawn again only at a meal. */
export const Chart = memo(function Chart({ meals, eaten }: ChartProps): ReactNode {
  const t = useMessages(snakeMessages);
  const chart = chartOf(meals, eaten);
  const { bars, top } = chart;
  const width = bars.length > 2 * LEAST_BARS ? 1 : 0.8;
  return (
    <figure className={styles.chart}>
      <figcaption>{t('chart.title')}</figcaption>
      <div className={styles.plot} data-empty={bars.length === 0} aria-hidden>
        <span>{top}</span>
        <span>0</span>
        <svg
          viewBox={`0 ${-top} ${Math.max(bars.length, LEAST_BARS)} ${top}`}
          preserveAspectRatio="none"
        >
          {APPLE_COLOURS.map((colour) => (
            <path
              key={colour}
              fill={cssColour(FRUIT[colour])}
              d={bars
                .map((bar, x) => (bar.colour === colour ? `M${x} 0v${-bar.moves}h${width}V0z` : ''))
                .join('')}
            />
          ))}
        </svg>
      </div>
      <p>{chartSummary(chart, t)}</p>
    </figure>
  );
});
