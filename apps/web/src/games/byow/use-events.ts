import type { ByowController, ByowState } from '@sprout-arcade/play/byow';
import { useEffect, useEffectEvent } from 'react';

/** Calls `onEvents` once for each batch of events, even where React draws several keys as one. */
export function useEvents(controller: ByowController, onEvents: (state: ByowState) => void): void {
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
