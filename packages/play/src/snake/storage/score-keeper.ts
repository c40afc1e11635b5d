import type { Host } from '../../host.js';
import { mergeScores, openHighScores, withScore, type HighScore } from './high-scores.js';

/** The high scores. Each call starts from storage, which other tabs share. */
interface ScoreKeeper {
  readonly all: () => readonly HighScore[];
  /** Enters a finished game, and says whether it set a record. */
  readonly record: (game: HighScore) => boolean;
}

/** Opens the high scores. Where storage fails, they last until the game is left. */
export function openScoreKeeper(host: Host): ScoreKeeper {
  const slot = openHighScores(host);
  let known: readonly HighScore[] = [];

  function all(): readonly HighScore[] {
    known = mergeScores(slot.load(), known);
    return known;
  }

  function record(game: HighScore): boolean {
    const before = all();
    known = withScore(before, game);
    if (known !== before) slot.save(known);
    return known !== before;
  }

  return { all, record };
}
