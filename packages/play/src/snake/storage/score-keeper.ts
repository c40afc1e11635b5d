import type { Host } from '../../host.js';
import type { ShownGame } from '../control/state.js';
import {
  bestOf,
  categoryOf,
  mergeScores,
  openHighScores,
  withScore,
  type HighScore,
} from './high-scores.js';

/** The high scores. Each call starts from storage, which other tabs share. */
interface ScoreKeeper {
  readonly all: () => readonly HighScore[];
  /** Enters a game's score so far, and says whether that game holds the record for a speed. */
  readonly record: (shown: ShownGame, speed: number) => boolean;
}

/** Opens the high scores. Where storage fails, they last until the game is left. */
export function openScoreKeeper(host: Host): ScoreKeeper {
  const slot = openHighScores(host);
  let known: readonly HighScore[] = [];

  function all(): readonly HighScore[] {
    known = mergeScores(slot.load(), known);
    return known;
  }

  function record({ setup, game, isRecord }: ShownGame, speed: number): boolean {
    const entry = { ...categoryOf(setup, speed), score: game.scoreboard.score, steps: game.steps };
    const before = all();
    known = withScore(before, entry);
    if (known !== before) slot.save(known);
    // A record that was entered at a pause is still this game's, though no apple has followed.
    return known !== before || (isRecord && bestOf(known, entry)?.score === entry.score);
  }

  return { all, record };
}
