import type { Store } from '@sprout-arcade/play';
import { useEffect, useEffectEvent } from 'react';

/** The state of either mode's controller, as far as events go. */
export interface Eventful {
  readonly events: readonly { readonly type: string }[];
}

/** Calls `onEvents` once for each batch of events, even where React draws several keys as one. */
export function useEvents<State extends Eventful>(
  controller: Store<State>,
  onEvents: (state: State) => void,
): void {
  const handle = useEffectEvent(onEvents);
  useEffect(() => {
    let heard = controller.getState().events;
    return controller.subscribe(() => {
      const state = controller.getState();
      if (state.events === heard) return;
      heard = state.events;
      handle(state);
    });
  }, [controller]);
}
