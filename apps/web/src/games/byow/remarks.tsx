import { activeHero, type Position } from '@sprout-arcade/byow-core';
import { remarkOf, type ByowController, type Remark } from '@sprout-arcade/play/byow';
import { useRef, useState, type ReactNode } from 'react';
import styles from './map.module.css';
import { useEvents } from './use-events.js';
import type { Locate } from './view-canvas.js';

interface RemarksProps {
  readonly controller: ByowController;
  readonly locate: (at: Position) => ReturnType<Locate>;
}

/** The oldest are dropped beyond this, having long since faded. */
const MOST = 8;
const STAGGER_MS = 140;

/** Figures that float up from blows and finds. The log says the same in words. */
export function Remarks({ controller, locate }: RemarksProps): ReactNode {
  const [remarks, setRemarks] = useState<(Remark & { id: number; delayMs: number })[]>([]);
  const made = useRef(0);

  useEvents(controller, ({ events, shown }) => {
    const fresh = events
      .flatMap((event) => (shown && remarkOf(event, activeHero(shown))) ?? [])
      .map((remark, index) => ({ ...remark, id: made.current++, delayMs: index * STAGGER_MS }));
    if (fresh.length > 0) setRemarks((older) => [...older, ...fresh].slice(-MOST));
  });

  const harm = remarks.findLast(({ sort }) => sort === 'harm');
  return (
    <div aria-hidden>
      {harm && <div key={harm.id} className={styles.flash} />}
      {remarks.map(({ id, at, text, sort, delayMs }) => {
        // In first person the player's own cell is out of the picture.
        const { x = '50%', y = '80%' } = locate(at) ?? {};
        return (
          <span
            key={id}
            className={styles.remark}
            data-sort={sort}
            style={{ left: x, top: y, animationDelay: `${delayMs}ms` }}
          >
            {text}
          </span>
        );
      })}
    </div>
  );
}
