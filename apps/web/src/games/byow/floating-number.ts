import { activeHero, type Position } from '@sprout-arcade/byow-core';
import type { ByowEvent, ByowState } from '@sprout-arcade/play/byow';

/** A number that floats up from a cell, to show what a turn did there. */
export interface FloatingNumber {
  readonly at: Position;
  readonly text: string;
  /** A `blow` is the player's own, and `damage` is any other that a creature takes. */
  readonly kind: 'blow' | 'damage' | 'harm' | 'health' | 'coins';
}

/** What to float over the map for an event, given where the player is. */
export function floatingNumberOf(event: ByowEvent, hero: Position): FloatingNumber | null {
  switch (event.type) {
    case 'hit':
      return { at: event.at, text: `−${event.damage}`, kind: 'blow' };
    case 'hurt':
      return { at: hero, text: `−${event.damage}`, kind: 'harm' };
    case 'healed':
      return { at: hero, text: `+${event.amount}`, kind: 'health' };
    case 'robbed':
      return { at: hero, text: `−${event.coins}`, kind: 'coins' };
    case 'gathered':
      return event.kind === 'coins' ? { at: hero, text: `+${event.amount}`, kind: 'coins' } : null;
    default:
      return null;
  }
}

/** What to float over the map for one turn of Classic. */
export function classicNumbersOf({ events, shown }: ByowState): FloatingNumber[] {
  return events.flatMap((event) => (shown && floatingNumberOf(event, activeHero(shown))) ?? []);
}
