import { CONFLICT } from '../../stored-format.js';
import {
  hasResult,
  isBegun,
  isPlaying,
  isUnderWay,
  statusOf,
  type WordleGame,
} from '../control/game.js';
import { worthOf } from './results.js';

/** Finished boards rank as their results do, so that the board and the statistics agree. */
function rankOf(game: WordleGame): number {
  return hasResult(game) ? worthOf(statusOf(game) === 'won', game) : -1;
}

function continues(later: WordleGame, earlier: WordleGame): boolean {
  return earlier.guesses.every((guess, row) => later.guesses[row] === guess);
}

/** Of one game as two devices left it: the better ending, or else the board that is further on. */
function furtherOf(mine: WordleGame, theirs: WordleGame): WordleGame | typeof CONFLICT {
  if (!isPlaying(mine) || !isPlaying(theirs)) return rankOf(theirs) > rankOf(mine) ? theirs : mine;
  if (!isBegun(mine) && isBegun(theirs)) return theirs;
  if (continues(mine, theirs)) return mine;
  return continues(theirs, mine) ? theirs : CONFLICT;
}

/** The game that a mode holds after an import. Two different games that are both under way conflict. */
export function mergeGames(mine: WordleGame, theirs: WordleGame): WordleGame | typeof CONFLICT {
  if (mine.id !== theirs.id) {
    if (!isUnderWay(theirs)) return mine;
    return isUnderWay(mine) ? CONFLICT : theirs;
  }
  const game = furtherOf(mine, theirs);
  if (game === CONFLICT || !isPlaying(game)) return game;
  // A hint on either device gave something away about this word.
  return mine.hinted === true || theirs.hinted === true ? { ...game, hinted: true } : game;
}
