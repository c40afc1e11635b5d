import type { Store } from '@sprout-arcade/play';
import { useSyncExternalStore } from 'react';

/** A store's state. The component renders again when it changes. */
export function useStore<State>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, store.getState);
}
