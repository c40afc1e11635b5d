import { useEffect, useState } from 'react';
import { useMedia } from '../../shell/use-media.js';

const TICK_MS = 550;

/** A count by which figures breathe and water ripples. It stands still for those who inspect for that. */
export function useAnimationTick(): number {
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (prefersStill) return;
    const timer = setInterval(() => setTick((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [prefersStill]);
  return tick;
}
