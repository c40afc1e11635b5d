import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordLists } from '@sprout-arcade/wordle-core';
import { dailyWord } from '@sprout-arcade/wordle-core/words';
import { createTestHost } from '../../testing/host.js';
import type { Transport } from '../control/class-api.js';
import { createWordle } from '../controller.js';
import { historyOf, statusOf } from '../game.js';
import type { Mode } from '../mode.js';
import { statisticsOf, type Group } from '../statistics.js';
import { announce } from '../text.js';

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

interface TableOptions {
  mode?: Mode;
  host?: ReturnType<typeof createTestHost>;
  words?: WordLists;
  send?: Transport;
}

/** Opens a mode, practice by default, and types at it. */
export async function open(typed = '', options: TableOptions = {}) {
  const {
    mode = { kind: 'practice', length: 5 },
    host = createTestHost(),
    words = WORDS,
  } = options;
  const wordle = createWordle(host, {
    send: options.send,
    loadWords: () => Promise.resolve(words),
  });
  const game = () => wordle.getState().game!;
  async function type(keys: string) {
    for (const key of keys) wordle.press(KEYS[key] ?? key);
    await settled();
  }
  wordle.open(mode);
  await settled();
  await type(typed);
  return {
    wordle,
    host,
    type,
    game,
    status: () => statusOf(game()),
    said: () => announce(wordle.getState(), t),
    board: (index = 0) => [
      ...historyOf(game(), index).map(
        ({ guess, results }) => `${guess} ${results.map((result) => 'GYB'[result]).join('')}`,
      ),
      game().draft.join(''),
    ],
    statistics: (group: Group) =>
      statisticsOf(wordle.results.all(), group, wordle.getState().today),
  };
}

/** Plays a day's word at noon on that day. */
export function playDay(host: TableOptions['host'] & {}, day: number, keys = `${dailyWord(day)}⏎`) {
  host.clock.ms = timeOn(day);
  return open(keys, { host, mode: { kind: 'daily' } });
}
