import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordLists } from '@sprout-arcade/wordle-core';
import { dailyWord } from '@sprout-arcade/wordle-core/words';
import { vi } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import { createWordle } from '../control/controller.js';
import type { GameSource } from '../control/game-source.js';
import { historiesOf, statusOf } from '../control/game.js';
import type { ModeChoice } from '../control/mode.js';
import { resultsIn, statisticsOf, type StatisticsGroup } from '../drawing/statistics.js';
import { describeEnding, describePrompt } from '../drawing/text.js';

export const t = createTranslator(wordleMessages);
export const SIX_MISSES = 'speed⏎'.repeat(6);

const WORDS = { answers: ['abide'], guesses: ['speed', 'eerie', 'elbow', 'entry'] };
const KEYS: Record<string, string> = { '⏎': 'Enter', '⌫': 'Backspace', '´': 'Dead' };

/** Lets every promise that needs no timer or file run its course. */
export async function settled() {
  for (let turn = 0; turn < 200; turn++) await Promise.resolve();
}

/** A local time on a numbered day. */
export const timeOn = (day: number, hour = 12, minute = 0) =>
  new Date(2022, 0, 1 + day, hour, minute).getTime();

interface PlayerOptions {
  mode?: ModeChoice;
  host?: ReturnType<typeof createTestHost>;
  words?: WordLists | 'real';
  interfaceLanguage?: () => string;
  classSource?: () => GameSource;
}

/** Opens a mode, practice by default, and types at it. */
export async function open(typed = '', options: PlayerOptions = {}) {
  const {
    mode = { kind: 'practice', length: 5 },
    host = createTestHost(),
    words = WORDS,
  } = options;
  const wordle = createWordle(host, {
    classSource: options.classSource,
    interfaceLanguage: options.interfaceLanguage,
    loadWords: words === 'real' ? undefined : () => Promise.resolve(words),
  });
  const game = () => wordle.getState().game!;
  /** Real lists come from files, which takes more than a few turns. */
  async function loaded() {
    await settled();
    if (words === 'real')
      await vi.waitUntil(() => wordle.getState().game ?? wordle.getState().problem, 30_000);
  }
  async function type(keys: string) {
    for (const key of keys) wordle.press(KEYS[key] ?? key);
    await settled();
  }
  wordle.open(mode);
  await loaded();
  await type(typed);
  return {
    wordle,
    host,
    type,
    loaded,
    game,
    status: () => statusOf(game()),
    said: () => describeEnding(wordle.getState(), t)?.body ?? describePrompt(wordle.getState(), t),
    board: (index = 0) => [
      ...historiesOf(game())[index]!.map(
        ({ guess, results }) => `${guess} ${results.map((result) => 'GYB'[result]).join('')}`,
      ),
      game().draft.join(''),
    ],
    statistics: (group: StatisticsGroup) =>
      statisticsOf(
        resultsIn(wordle.results.all(), wordle.getState().language),
        group,
        wordle.getState().today,
      ),
  };
}

/** Plays a day's word at noon on that day. */
export function playDay(
  host: PlayerOptions['host'] & {},
  day: number,
  keys = `${dailyWord(day)}⏎`,
) {
  host.clock.ms = timeOn(day);
  return open(keys, { host, mode: { kind: 'daily' } });
}
