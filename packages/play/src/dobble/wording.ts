import type { Translate } from '../messages.js';
import { keyForPlace } from './keys.js';
import { en } from './messages/en.js';
import { MATCHES_TO_WIN, PENALTY_SECONDS, totalTenths } from './race.js';
import type { DobbleState } from './state.js';

/** One Match's text. */
export const dobbleMessages = { en };

/** Tenths of a second as a stopwatch shows them: `1:07.3`. */
export function formatTime(tenths: number): string {
  const seconds = ((tenths % 600) / 10).toFixed(1).padStart(4, '0');
  return `${Math.floor(tenths / 600)}:${seconds}`;
}

/** What to say aloud about a state. It stays the same while only the clock moves. */
export function announce(
  { phase, race, table }: DobbleState,
  t: Translate<typeof dobbleMessages>,
  nameOf: (symbol: number) => string,
): string {
  if (phase === 'finished') {
    return t('say.finished', { time: formatTime(totalTenths(race)), count: race.mistakes });
  }
  if (!table) return phase === 'paused' ? t('pause.title') : '';
  if (phase === 'matched') {
    return t('say.matched', {
      name: nameOf(table.match),
      found: race.found,
      total: MATCHES_TO_WIN,
    });
  }
  const missed = race.ruledOut.at(-1);
  if (missed !== undefined)
    return t('say.missed', { name: nameOf(missed), seconds: PENALTY_SECONDS });
  return t('say.cards', {
    held: table.held.symbols.map(nameOf).join(', '),
    drawn: table.drawn.symbols
      .map((symbol, place) => `${keyForPlace(place)} ${nameOf(symbol)}`)
      .join(', '),
  });
}
