import { useEffect, useState } from 'react';
import { useMedia } from '../../shell/use-media.js';

const BEAT_MS = 550;

/** A count by which figures breathe and water ripples. It stands still for those who ask for that. */
export function useBeat(): number {
  const prefersStill = useMedia('(prefers-reduced-motion: reduce)');
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (prefersStill) return;
    const timer = setInterval(() => setBeat((count) => count + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, [prefersStill]);
  return beat;
}
