import { GuessResult } from '@sprout-arcade/wordle-core';
import { boardsOf, guessesSpent, statusOf, type Board, type Game } from './game.js';
import { RULES } from './mode.js';
import { describeGame, withHintMark, type WordleText } from './text.js';

const SQUARES = {
  usual: { [GuessResult.CORRECT]: '🟩', [GuessResult.PRESENT]: '🟨', [GuessResult.ABSENT]: '⬜' },
  colourBlind: {
    [GuessResult.CORRECT]: '🟦',
    [GuessResult.PRESENT]: '🟧',
    [GuessResult.ABSENT]: '⬜',
  },
};

/** It pads a board that was solved before the one beside it. */
const BLANK = '⬛';

/** A finished game as coloured squares, with no letters. Boards stand two abreast. */
export function shareText(game: Game, colourBlind: boolean, t: WordleText): string {
  const squares = SQUARES[colourBlind ? 'colourBlind' : 'usual'];
  const boards = boardsOf(game);

  function grid(pair: readonly Board[]): string {
    const height = Math.max(...pair.map(({ rows }) => rows.length));
    const line = ({ rows }: Board, row: number): string =>
      rows[row]?.map(({ result }) => squares[result]).join('') ?? BLANK.repeat(game.length);
    return Array.from({ length: height }, (_, row) =>
      pair.map((board) => line(board, row)).join(' '),
    ).join('\n');
  }

  const heading = t(game.hard ? 'share.hard' : 'share.heading', {
    game: game.daily ? String(game.daily.day) : describeGame(game, t),
    score: statusOf(game) === 'won' ? guessesSpent(game) : 'X',
    limit: RULES[game.kind].limit,
  });
  const pairs = [boards.slice(0, 2), boards.slice(2)].filter((pair) => pair.length > 0);
  return [withHintMark(heading, game, t), ...pairs.map(grid)].join('\n\n');
}
