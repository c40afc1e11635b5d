import { useMemo } from 'react';
import { useStore } from './use-store.js';

/** Whether a media query holds, such as `(prefers-reduced-motion: reduce)`. */
export function useMedia(query: string): boolean {
  const store = useMemo(() => {
    const media = matchMedia(query);
    return {
      getState: () => media.matches,
      subscribe(listener: () => void) {
        media.addEventListener('change', listener);
        return () => media.removeEventListener('change', listener);
      },
    };
  }, [query]);
  return useStore(store);
}
