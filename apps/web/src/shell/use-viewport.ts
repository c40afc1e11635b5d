import type { Viewport } from '@sprout-arcade/tile-renderer';
import { useLayoutEffect, useState, type RefObject } from 'react';

/** An element's size in device pixels, which is 0×0 until it has been laid out. */
export function useViewport(element: RefObject<Element | null>): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ width: 0, height: 0 });

  useLayoutEffect(() => {
    if (!element.current) return;
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const { width, height } = entry.contentRect;
      setViewport({
        width: Math.round(width * devicePixelRatio),
        height: Math.round(height * devicePixelRatio),
      });
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  return viewport;
}
