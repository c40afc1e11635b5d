import { writeLink, writeReplay, type GameRecord } from '@sprout-arcade/snake-core/ways';
import type { Host } from '../../host.js';
import { openSlot } from '../../slot.js';
import type { ShownGame, SnakeState } from '../control/state.js';
import {
  beats,
  bestCategoryOf,
  bestIn,
  BESTS_NAME,
  bestsFormat,
  mergeBests,
  type Best,
} from './bests.js';
import {
  bestOf,
  categoryOf,
  mergeScores,
  openHighScores,
  withScore,
  type HighScore,
} from './high-scores.js';

/** The standard game's high scores, and every way's bests. Each call starts from storage, which other tabs share. */
interface ScoreKeeper {
  readonly all: () => Pick<SnakeState, 'scores' | 'bests'>;
  /** Enters a game's score so far, and says whether that game holds the record for a speed. */
  readonly record: (shown: ShownGame, speed: number, moves: GameRecord) => boolean;
}

/** Opens the scores. Where storage fails, they last until the game is left. */
export function openScoreKeeper(host: Host): ScoreKeeper {
  const scoreSlot = openHighScores(host);
  const bestSlot = openSlot(host, BESTS_NAME, bestsFormat());
  let scores: readonly HighScore[] = [];
  let bests: readonly Best[] = [];

  function all(): ReturnType<ScoreKeeper['all']> {
    scores = mergeScores(scoreSlot.load(), scores);
    bests = mergeBests(bestSlot.load(), bests);
    return { scores, bests };
  }

  function record(
    { setup, round, isRecord }: ShownGame,
    speed: number,
    moves: GameRecord,
  ): boolean {
    // A garden counts only once it is cleared.
    if (setup.garden !== undefined && round.status !== 'won') return false;
    const before = all();
    const result = { score: round.snakes[0].scoreboard.score, steps: round.steps };
    const [category, bestCategory] = [categoryOf(setup, speed), bestCategoryOf(setup, speed)];
    if (category) scores = withScore(scores, { ...category, ...result });
    if (scores !== before.scores) scoreSlot.save(scores);
    if (bestCategory && beats({ ...bestCategory, ...result }, bestIn(bests, bestCategory))) {
      const replay = writeLink(moves) ?? writeReplay(moves);
      bests = mergeBests(bests, [{ ...bestCategory, ...result, replay }]);
      bestSlot.save(bests);
    }

    // A high score from before there were ghosts may stand above the best that has one.
    const isNew = category ? scores !== before.scores : bests !== before.bests;
    const top = category ? bestOf(scores, category) : bestCategory && bestIn(bests, bestCategory);
    // A record that was entered at a pause is still this game's, though no apple has followed.
    return isNew || (isRecord && top?.score === result.score);
  }

  return { all, record };
}
