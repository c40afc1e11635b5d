import type { Position } from '@sprout-arcade/byow-core';
import type { Store } from '@sprout-arcade/play';
import { useRef, useState, type ReactNode } from 'react';
import type { FloatingNumber } from './floating-number.js';
import styles from './map.module.css';
import { useEvents, type Eventful } from './use-events.js';
import type { Locate } from './view-canvas.js';

interface FloatingNumbersProps<State> {
  readonly controller: Store<State>;
  readonly numbersOf: (state: State) => FloatingNumber[];
  readonly locate: (at: Position) => ReturnType<Locate>;
}

/** Older numbers than these have faded, and are dropped. */
const MOST = 8;
const STAGGER_MS = 140;

/** Numbers that float up from blows and pickups. The log says the same in words. */
export function FloatingNumbers<State extends Eventful>({
  controller,
  numbersOf,
  locate,
}: FloatingNumbersProps<State>): ReactNode {
  const [numbers, setNumbers] = useState<(FloatingNumber & { id: number; delayMs: number })[]>([]);
  const made = useRef(0);

  useEvents(controller, (state) => {
    const fresh = numbersOf(state).map((number, index) => ({
      ...number,
      id: made.current++,
      delayMs: index * STAGGER_MS,
    }));
    if (fresh.length > 0) setNumbers((older) => [...older, ...fresh].slice(-MOST));
  });

  const harm = numbers.findLast(({ kind }) => kind === 'harm');
  return (
    <div aria-hidden>
      {harm && <div key={harm.id} className={styles.flash} />}
      {numbers.map(({ id, at, text, kind, delayMs }) => {
        // In first person the player's own cell is out of the picture.
        const { x = '50%', y = '80%' } = locate(at) ?? {};
        return (
          <span
            key={id}
            className={styles.number}
            data-kind={kind}
            style={{ left: x, top: y, animationDelay: `${delayMs}ms` }}
          >
            {text}
          </span>
        );
      })}
    </div>
  );
}
