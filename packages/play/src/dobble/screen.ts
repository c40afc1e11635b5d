import type { Translate } from '../messages.js';
import { MATCHES_TO_WIN, PENALTY_SECONDS } from './race.js';
import type { DobbleState } from './state.js';
import type { dobbleMessages } from './wording.js';

/** The words of the start, pause or result screen, or null while cards are on the table. */
export function screenOf(
  { phase, race }: DobbleState,
  t: Translate<typeof dobbleMessages>,
): { readonly title: string; readonly lines: readonly string[] } | null {
  switch (phase) {
    case 'ready': {
      const rule = t('start.body', { total: MATCHES_TO_WIN });
      return {
        title: t('start.title'),
        lines: [rule, t('start.penalty', { seconds: PENALTY_SECONDS })],
      };
    }
    case 'paused':
      return { title: t('pause.title'), lines: [t('pause.body')] };
    case 'finished':
      return { title: t(race.mistakes === 0 ? 'result.flawless' : 'result.title'), lines: [] };
    default:
      return null;
  }
}
