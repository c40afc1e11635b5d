import { capitals, GUESS_LIMIT, isWin } from '@sprout-arcade/wordle-core';
import type { Forecast } from '@sprout-arcade/wordle-core/advice';
import { listOf, type WordleText } from '../../drawing/text.js';
import type { HelperState } from '../control/helper.js';
import type { CoachText } from './advice-text.js';
import { describeCandidates } from './word-list.js';

/** The helper names no more words than this. */
const MOST_LISTED = 10;

function describeForecast({ expected, chance }: Forecast, t: WordleText): string {
  const percent = Math.round(100 * chance);
  return percent < 100 ? t('helper.chance', { percent }) : t('advice.estimated', { expected });
}

/** The helper's answer to the clues so far. */
export function describeHelp(
  { help, rows }: Pick<HelperState, 'help' | 'rows'>,
  t: WordleText,
): CoachText {
  if (rows.some(isWin)) return { points: [t('helper.won')], notes: [] };
  if (!help) return { points: [], notes: [] };
  if ('clash' in help) {
    const names = help.clash.map((row) =>
      t('helper.row', { word: capitals(rows[row]?.guess ?? ''), number: row + 1 }),
    );
    const clash = t('helper.clash', { count: names.length, rows: listOf(names, t) });
    return { points: [names.length > 0 ? clash : t('helper.none')], notes: [t('helper.check')] };
  }
  const { guess, likely, others, forecast } = help;
  const points = [t('helper.try', { word: capitals(guess) })];
  if (!forecast) {
    return { points, notes: [t('helper.start', { count: likely.length, others: others.length })] };
  }
  const words = describeCandidates(help, MOST_LISTED, t);
  if (rows.length === GUESS_LIMIT) return { points: [t('helper.over')], notes: words };
  const isOpen = likely.length > 1 || likely[0] !== guess;
  return { points, notes: isOpen ? [...words, describeForecast(forecast, t)] : words };
}

/** Why the helper did not add a word. */
export function describeHelperFault(state: HelperState, t: WordleText): string | undefined {
  return state.fault ? t(`helper.${state.fault}`, { length: state.length }) : undefined;
}
