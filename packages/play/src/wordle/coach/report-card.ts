import { leavesOf, type Leaf } from '../board.js';
import type { Game } from '../game.js';
import { capitals } from '../letters.js';
import type { WordleText } from '../text.js';
import { isClassic } from './game-question.js';
import { isProved, isSure, luckMark, skillOf, type Outlook } from './marks.js';
import type { Comparison, Turn } from './review.js';

/** Something that a review states, and whether it is beyond doubt. */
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
export interface ReportCard {
  readonly leaves: readonly Leaf[];
  readonly words: Figure;
  /** The words before and after, from 0 to 1 on a logarithmic scale that the first guess fills. */
  readonly bar: { readonly before: number; readonly after: number };
  readonly ratings: readonly Rating[];
  /** Expected guesses with the player's word and with the best, once they are known. */
  readonly outlooks: readonly Figure[];
  /** Why a win was not sure, where it was not. Each has a message under `review.`. */
  readonly risk: 'risky' | 'unwinnable' | 'doubtful' | null;
}

const MARK_NAMES = ['1', '2', '3', '4', '5'] as const;

function rate(name: Rating['name'], mark: number, isProved: boolean, t: WordleText): Rating {
  return { name, mark, isProved, text: t(`${name}.${MARK_NAMES[mark - 1] ?? '1'}`) };
}

function riskOf({ yours, best }: Comparison): ReportCard['risk'] {
  if (!isSure(best)) return best.isExact ? 'unwinnable' : 'doubtful';
  return yours.isExact && !isSure(yours) ? 'risky' : null;
}

function judge(
  comparison: Comparison,
  t: WordleText,
): Pick<ReportCard, 'ratings' | 'outlooks' | 'risk'> {
  const { yours, best } = comparison;
  const figure = (key: 'review.yours' | 'review.best', outlook: Outlook): Figure => ({
    text: t(key, { word: capitals(outlook.guess), expected: outlook.expected }),
    isProved: isProved(outlook),
  });
  return {
    ratings: [rate('skill', skillOf(yours, best), isProved(yours) && isProved(best), t)],
    outlooks: [figure('review.yours', yours), figure('review.best', best)],
    risk: riskOf(comparison),
  };
}

/** What a game's review rates. Skill needs the solver, and an evasive word leaves nothing to luck. */
export function ratingsOf(game: Game): Rating['name'][] {
  if (isClassic(game)) return ['skill', 'luck'];
  return game.kind === 'evasive' ? [] : ['luck'];
}

/** A card for each of a board's turns. */
export function reportCards(turns: readonly Turn[], game: Game, t: WordleText): ReportCard[] {
  const scale = (count: number): number => Math.log1p(count) / Math.log1p(turns[0]?.before ?? 1);
  return turns.map(({ guess, results, before, after, luck, comparison }) => {
    const judged = comparison ? judge(comparison, t) : { ratings: [], outlooks: [], risk: null };
    const lucky = ratingsOf(game).includes('luck') ? [rate('luck', luckMark(luck), true, t)] : [];
    const text = t(after > 0 ? 'review.words' : 'review.found', { count: before, after });
    return {
      ...judged,
      leaves: leavesOf({ guess, results }),
      words: { text, isProved: true },
      bar: { before: scale(before), after: scale(after) },
      ratings: [...judged.ratings, ...lucky],
    };
  });
}
