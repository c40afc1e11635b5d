import { useEffect, useEffectEvent } from 'react';

/** Calls `onFrame` before each repaint while `running`, with the milliseconds since the last. */
export function useFrames(running: boolean, onFrame: (elapsedMs: number) => void): void {
  const handle = useEffectEvent(onFrame);

  useEffect(() => {
    if (!running) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(time) {
      request = requestAnimationFrame(frame);
      handle(time - (last ?? time));
      last = time;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}
