import { capitals, GUESS_LIMIT, isWin, MODES, type ScoredGuess } from '@sprout-arcade/wordle-core';
import type { WordleGame } from '../../control/game.js';
import { rulesIn } from '../../control/words.js';
import { tilesOf, type Tile } from '../../drawing/board.js';
import { squaresOf } from '../../drawing/share.js';
import { listOf, type WordleText } from '../../drawing/text.js';
import { isClassic } from '../control/game-question.js';
import type { GameFault, OutsideGame } from '../control/outside-game.js';
import { overallMarks } from '../control/overall.js';
import { isProved, luckMark, skillOf } from '../control/ratings.js';
import type { Findings } from '../control/task.js';
import type { Turn } from '../control/turns.js';
import { describeLimits } from './advice-text.js';
import {
  ESTIMATE_SIGN,
  reviewCards,
  type Rating,
  type ReviewCard,
  type ReviewSubject,
} from './review-card.js';

/** The least mean marks of a game that was well played, and of one that was fairly played. */
const SKILL_STEPS = { high: 4.25, middle: 2.5 };

/** A game whose mean luck is this far from the middle mark was lucky, or unlucky. */
const LUCK_MARGIN = 0.6;
const MIDDLE_MARK = 3;

/** All that a view shows of one board's review, in order. */
export interface ReviewText {
  /** How the game ended, and then its skill and luck. Both are empty until there is a review. */
  readonly heading: string;
  readonly verdict: string;
  readonly cards: readonly ReviewCard[];
  /** How the coach would have played, in a game played elsewhere. */
  readonly coach?: { readonly heading: string; readonly rows: readonly (readonly Tile[])[] };
  /** What is rated, and the small print. */
  readonly ratings: readonly Rating['name'][];
  readonly notes: readonly string[];
}

/** Skill needs one fixed word in six guesses, and an evasive word leaves nothing to luck. */
function subjectOf(game: WordleGame | OutsideGame): ReviewSubject {
  const isOutside = !('kind' in game);
  if (isOutside) return { isOutside, rules: rulesIn(game.language), ratings: ['skill', 'luck'] };
  const { rules, kind } = game;
  if (isClassic(game)) return { isOutside, rules, ratings: ['skill', 'luck'] };
  return { isOutside, rules, ratings: MODES[kind].isEvasive ? [] : ['luck'] };
}

function describeVerdict(
  turns: readonly Turn[],
  { ratings }: ReviewSubject,
  t: WordleText,
): string {
  const { skill, luck } = overallMarks(turns);
  let fortune: 'good' | 'even' | 'bad' = luck > MIDDLE_MARK ? 'good' : 'bad';
  if (Math.abs(luck - MIDDLE_MARK) < LUCK_MARGIN) fortune = 'even';
  const lucky = ratings.includes('luck') ? t(`verdict.${fortune}`) : '';
  if (skill === undefined) return lucky;
  const step = (['high', 'middle'] as const).find((name) => skill >= SKILL_STEPS[name]) ?? 'low';
  return t('verdict.both', { skill: t(`verdict.${step}`), luck: lucky });
}

function describeOutcome(
  who: 'verdict' | 'coach',
  game: readonly ScoredGuess[],
  t: WordleText,
): string {
  const count = game.length;
  if (game.some(isWin)) return t(`${who}.won`, { count });
  return who === 'coach' ? t('coach.lost') : t('verdict.lost', { count });
}

/** A board's review. */
export function describeReview(
  { review, outside }: Pick<Findings, 'review' | 'outside'>,
  game: WordleGame | OutsideGame,
  board: number,
  t: WordleText,
): ReviewText {
  const turns = review?.[board] ?? [];
  const subject = subjectOf(game);
  const { unlisted = [], coachGame = [] } = outside ?? {};
  const hasEstimates = turns.some(
    ({ comparison }) => comparison && !(isProved(comparison.yours) && isProved(comparison.best)),
  );
  const words = listOf(unlisted.map(capitals), t);
  const rows = coachGame.map((clue) => tilesOf(clue, subject.rules));
  return {
    heading: turns.length > 0 ? describeOutcome('verdict', turns, t) : '',
    verdict: turns.length > 0 ? describeVerdict(turns, subject, t) : '',
    cards: reviewCards(turns, subject, t),
    ...(rows.length > 0 && { coach: { heading: describeOutcome('coach', coachGame, t), rows } }),
    ratings: subject.ratings,
    notes: [
      ...(unlisted.length > 0 ? [t('outside.unlisted', { count: unlisted.length, words })] : []),
      ...('kind' in game ? describeLimits(game, 'review', t) : [t('outside.limits')]),
      ...(hasEstimates ? [t('review.estimates', { sign: ESTIMATE_SIGN })] : []),
    ],
  };
}

/** Why a typed game cannot be reviewed. */
export function describeGameFault({ code, word, length }: GameFault, t: WordleText): string {
  return t(`outside.${code}`, { word: capitals(word), length });
}

/** A finished review as squares and marks, with no letters and no counts of words. */
export function shareReview(
  { review, outside }: Pick<Findings, 'review' | 'outside'>,
  { hard }: OutsideGame,
  colourBlind: boolean,
  t: WordleText,
): string | undefined {
  const turns = review?.[0] ?? [];
  const { skill, luck } = overallMarks(turns);
  if (skill === undefined || !outside) return undefined;
  const scoreOf = (game: readonly ScoredGuess[]): string =>
    `${game.some(isWin) ? game.length : 'X'}/${GUESS_LIMIT}${hard ? '*' : ''}`;
  const rows = turns.map(({ results, comparison, ...turn }) => {
    const mark = comparison ? skillOf(comparison.yours, comparison.best) : '';
    return `${squaresOf(results, colourBlind)} 🌱${mark} 🍀${luckMark(turn.luck)}`;
  });
  return [
    t('outside.shareHeading', { score: scoreOf(turns), coach: scoreOf(outside.coachGame) }),
    t('outside.marks', { skill, luck }),
    '',
    ...rows,
  ].join('\n');
}
