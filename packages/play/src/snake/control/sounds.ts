import type { AppleColour } from '@sprout-arcade/snake-core';
import type { Round, RoundEvent } from '@sprout-arcade/snake-core/ways';

/** Something worth hearing. An apple sounds by its colour, unless a rival took it. */
export type SnakeSound =
  AppleColour | 'taken' | 'aged' | 'portal' | 'stopped' | 'count' | 'won' | 'crashed' | 'lost';

function endingSound({ status, winner, setup, snakes }: Round): SnakeSound {
  if (snakes[0].crash) return 'crashed';
  if (setup.rival !== undefined) return winner === 0 ? 'won' : 'lost';
  return status === 'crashed' ? 'crashed' : 'won';
}

/** The sounds of some moves, given their events and the game after them. An ending is heard alone. */
export function soundsOf(events: readonly RoundEvent[], round: Round): SnakeSound[] {
  if (round.status !== 'playing') return [endingSound(round)];
  const sounds = events.map((event): SnakeSound => {
    if (event.type !== 'ate') return event.type;
    return event.snake > 0 && round.setup.rival !== undefined ? 'taken' : event.colour;
  });
  return [...new Set(sounds)];
}
