import { GuessResult, MODES, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { guessesSpent, historiesOf, statusOf, type WordleGame } from '../control/game.js';
import { inPairs } from './board.js';
import { shapeOf } from './shape.js';
import { describeGame, withHintMark, type WordleText } from './text.js';

const SQUARES = {
  usual: { [GuessResult.CORRECT]: '🟩', [GuessResult.PRESENT]: '🟨', [GuessResult.ABSENT]: '⬜' },
  colourBlind: {
    [GuessResult.CORRECT]: '🟦',
    [GuessResult.PRESENT]: '🟧',
    [GuessResult.ABSENT]: '⬜',
  },
};

/** This square pads a board that was solved before the one beside it. */
const BLANK = '⬛';

/** Squares have no direction, so between two of these they run right to left in any message. */
const RIGHT_TO_LEFT_MARK = '\u200f';

/** One guess as coloured squares. */
export function squaresOf(results: readonly GuessResult[], colourBlind: boolean): string {
  return results.map((result) => SQUARES[colourBlind ? 'colourBlind' : 'usual'][result]).join('');
}

/** A finished game as coloured squares, with no letters. Boards stand two abreast. */
export function shareText(game: WordleGame, colourBlind: boolean, t: WordleText): string {
  const edge = shapeOf(game).direction === 'rtl' ? RIGHT_TO_LEFT_MARK : '';

  function grid(pair: readonly ScoredGuess[][]): string {
    const height = Math.max(...pair.map(({ length }) => length));
    const line = (history: readonly ScoredGuess[], row: number): string =>
      squaresOf(history[row]?.results ?? [], colourBlind) || BLANK.repeat(game.length);
    return Array.from(
      { length: height },
      (_, row) => edge + pair.map((history) => line(history, row)).join(' ') + edge,
    ).join('\n');
  }

  const name = game.daily ? String(game.daily.day) : describeGame(game, t);
  const { language = 'en' } = game;
  const heading = t(game.hard ? 'share.hard' : 'share.heading', {
    game: language === 'en' ? name : `${language.toUpperCase()} ${name}`,
    score: statusOf(game) === 'won' ? guessesSpent(game) : 'X',
    limit: MODES[game.kind].guessLimit,
  });
  return [withHintMark(heading, game, t), ...inPairs(historiesOf(game)).map(grid)].join('\n\n');
}
