import { useEffect } from 'react';

/** Lets a controller catch up whenever another tab stores something, or this tab is returned to. */
export function useRefresh(refresh: () => unknown): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ['storage', 'focus', 'visibilitychange']) {
      window.addEventListener(event, () => void refresh(), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [refresh]);
}
