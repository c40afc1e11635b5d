import { capitals, directionOf, spellWord } from '@sprout-arcade/wordle-core';
import type { WordleGame } from '../control/game.js';

/** What every row of a game has in common, before anything is typed. */
export interface RowShape {
  readonly direction: 'ltr' | 'rtl';
  /** What stands ready before each letter and after the last: a sign, a space, or nothing. */
  readonly marks: readonly string[];
  /** Writes letters as the row shows them. It is `capitals` by default. */
  readonly capitalise?: (text: string) => string;
}

const turkishCapitals = (text: string): string =>
  capitals(text.replaceAll('i', 'İ').replaceAll('ı', 'I'));

/** How a game's letters are shown. Where a class's words have ı, I is its capital, and İ that of i. */
export function capitalsOf({ hosted }: Pick<WordleGame, 'hosted'>): (text: string) => string {
  return hosted?.letters.includes('ı') ? turkishCapitals : capitals;
}

/** One character for some marks. Those that cannot be seen are a gap if they part two letters. */
function shown(marks: string): string {
  return /\p{P}|ʼ/u.exec(marks)?.[0] ?? (/[\p{Zs}\u200b\u200c]/u.test(marks) ? ' ' : '');
}

/** The shape of a game's rows, or, given only `answers` and `rules`, of any word's row. */
export function shapeOf(game: Pick<WordleGame, 'answers' | 'hosted' | 'rules'>): RowShape {
  const { answers, hosted, rules } = game;
  if (hosted) {
    // A class game from 1.0.0 has no rules and was told no direction, but its letters show it.
    const { direction = rules ? 'ltr' : directionOf(hosted.letters.join('')), marks = [] } = hosted;
    return { direction, marks: marks.map(shown), capitalise: capitalsOf(game) };
  }
  const [answer = '', ...others] = answers;
  const { marks } = spellWord(answer, rules);
  return { direction: directionOf(answer), marks: others.length > 0 ? [] : marks.map(shown) };
}
