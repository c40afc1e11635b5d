import type { Position } from '@sprout-arcade/byow-core';
import type { ByowEvent } from './state.js';

/** A figure that floats up from a cell, to show what a turn did there. */
export interface Remark {
  readonly at: Position;
  readonly text: string;
  readonly sort: 'blow' | 'harm' | 'health' | 'coins';
}

/** What to float over the map for an event, given where the player is. */
export function remarkOf(event: ByowEvent, hero: Position): Remark | null {
  switch (event.type) {
    case 'hit':
      return { at: event.at, text: `−${event.damage}`, sort: 'blow' };
    case 'hurt':
      return { at: hero, text: `−${event.damage}`, sort: 'harm' };
    case 'healed':
      return { at: hero, text: `+${event.amount}`, sort: 'health' };
    case 'robbed':
      return { at: hero, text: `−${event.coins}`, sort: 'coins' };
    case 'gathered':
      return event.kind === 'coins' ? { at: hero, text: `+${event.amount}`, sort: 'coins' } : null;
    default:
      return null;
  }
}
