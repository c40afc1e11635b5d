import { useEffect, useState } from 'react';
import { useMedia } from '../../shell/use-media.js';

const TICK_MS = 550;

/** A count by which figures breathe and water ripples. It stands still with no period, or for those who ask. */
export function useAnimationTick(periodMs: number | null = TICK_MS): number {
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (prefersStill || periodMs === null) return;
    const timer = setInterval(() => setTick((count) => count + 1), periodMs);
    return () => clearInterval(timer);
  }, [prefersStill, periodMs]);
  return tick;
}
