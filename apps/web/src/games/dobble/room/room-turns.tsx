import { waitingSymbols, type RoomView } from '@sprout-arcade/dobble-core/room';
import { useMemo, type ReactNode } from 'react';
import { Turns } from '../turns.js';
import type { Symbols } from '../use-faces.js';

interface RoomTurnsProps extends Pick<RoomView, 'settings' | 'queue'> {
  readonly symbols: Symbols;
}

/** Says which of the host's symbols a room's next game leaves out. */
export function RoomTurns({ settings, queue, symbols }: RoomTurnsProps): ReactNode {
  // Every view brings its settings anew, and working out a deal takes a moment.
  const dealing = JSON.stringify({ settings, queue });
  const waiting = useMemo(
    () => waitingSymbols(JSON.parse(dealing) as Pick<RoomView, 'settings' | 'queue'>),
    [dealing],
  );
  return <Turns symbols={symbols} waiting={waiting} />;
}
