import { capitals, MODES } from '@sprout-arcade/wordle-core';
import type { WordleGame } from '../../control/game.js';
import { tilesOf, type Tile } from '../../drawing/board.js';
import type { WordleText } from '../../drawing/text.js';
import { isClassic } from '../control/game-question.js';
import { isProved, isSure, luckMark, skillOf, type Evaluation } from '../control/ratings.js';
import type { Comparison, Turn } from '../control/review.js';

/** A figure of a review as text, and whether it is proved or only estimated. */
export interface Figure {
  readonly text: string;
  readonly isProved: boolean;
}

/** Skill or luck, as so many pictures out of `TOP_MARK`, and in a word. */
export interface Rating extends Figure {
  readonly name: 'skill' | 'luck';
  readonly mark: number;
}

/** All that a view shows of one guess. */
export interface ReviewCard {
  readonly tiles: readonly Tile[];
  readonly words: Figure;
  /** The words before and after, from 0 to 1 on a logarithmic scale that the first guess fills. */
  readonly bar: { readonly before: number; readonly after: number };
  readonly ratings: readonly Rating[];
  /** Expected guesses with the player's word and with the best, once they are known. */
  readonly evaluations: readonly Figure[];
  /** Why a win was not sure, where it was not. Each has a message under `review.`. */
  readonly risk: 'risky' | 'unwinnable' | 'doubtful' | null;
}

const MARK_NAMES = ['1', '2', '3', '4', '5'] as const;

function rate(name: Rating['name'], mark: number, isProved: boolean, t: WordleText): Rating {
  return { name, mark, isProved, text: t(`${name}.${MARK_NAMES[mark - 1] ?? '1'}`) };
}

function riskOf({ yours, best }: Comparison): ReviewCard['risk'] {
  if (!isSure(best)) return best.isExact ? 'unwinnable' : 'doubtful';
  return yours.isExact && !isSure(yours) ? 'risky' : null;
}

function describeComparison(
  comparison: Comparison,
  t: WordleText,
): Pick<ReviewCard, 'ratings' | 'evaluations' | 'risk'> {
  const { yours, best } = comparison;
  const figure = (key: 'review.yours' | 'review.best', evaluation: Evaluation): Figure => ({
    text: t(key, { word: capitals(evaluation.guess), expected: evaluation.expected }),
    isProved: isProved(evaluation),
  });
  return {
    ratings: [rate('skill', skillOf(yours, best), isProved(yours) && isProved(best), t)],
    evaluations: [figure('review.yours', yours), figure('review.best', best)],
    risk: riskOf(comparison),
  };
}

/** What a game's review rates. Skill needs the solver, and an evasive word leaves nothing to luck. */
export function ratingsOf(game: WordleGame): Rating['name'][] {
  if (isClassic(game)) return ['skill', 'luck'];
  return MODES[game.kind].isEvasive ? [] : ['luck'];
}

/** A card for each of a board's turns. */
export function reviewCards(turns: readonly Turn[], game: WordleGame, t: WordleText): ReviewCard[] {
  const scale = (count: number): number => Math.log1p(count) / Math.log1p(turns[0]?.before ?? 1);
  return turns.map(({ guess, results, before, after, luck, comparison }) => {
    const judged = comparison
      ? describeComparison(comparison, t)
      : { ratings: [], evaluations: [], risk: null };
    const lucky = ratingsOf(game).includes('luck') ? [rate('luck', luckMark(luck), true, t)] : [];
    const text = t(after > 0 ? 'review.words' : 'review.found', { count: before, after });
    return {
      ...judged,
      tiles: tilesOf({ guess, results }, game.rules),
      words: { text, isProved: true },
      bar: { before: scale(before), after: scale(after) },
      ratings: [...judged.ratings, ...lucky],
    };
  });
}
