import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import type { WordleText } from '@sprout-arcade/play/wordle';
import {
  describeGameFault,
  describeReason,
  describeReview,
  luckMark,
  overallMarks,
  readGame,
  reviewOutside,
  reviewQuestion,
  shareReview,
  skillOf,
  type OutsideGame,
  type OutsideReview,
} from '@sprout-arcade/play/wordle/coach';
import { capitals, isWin, writeFeedback } from '@sprout-arcade/wordle-core';
import { loadLexicon } from '@sprout-arcade/wordle-core/advice';
import { InputError } from '../../failure.js';
import { print } from '../../output.js';
import type { CoachFlags } from './flags.js';
import { coachLine, nameRatings } from './review-lines.js';

function reviewJson(found: OutsideReview, game: OutsideGame, t: WordleText): object {
  const turns = found.review.flat();
  const guesses = turns.map(({ guess, results, before, after, remaining, luck, comparison }) => ({
    word: guess,
    feedback: writeFeedback(results),
    before,
    after,
    likely: remaining.likely.length,
    luck: luckMark(luck),
    ...(comparison && {
      skill: skillOf(comparison.yours, comparison.best),
      best: comparison.best.guess,
      reason: describeReason(comparison, t) ?? null,
      expected: comparison.yours.expected,
      bestExpected: comparison.best.expected,
    }),
  }));
  const { coachGame, unlisted } = found.outside;
  return {
    answer: turns.find(isWin)?.guess ?? game.answer,
    won: turns.some(isWin),
    ...overallMarks(turns),
    guesses,
    coach: coachGame.map(({ guess }) => guess),
    unlisted,
    share: shareReview(found, game, false, t),
  };
}

function reviewLines(found: OutsideReview, game: OutsideGame, t: WordleText): string[] {
  const { heading, verdict, cards, coach, notes } = describeReview(found, game, 0, t);
  const clues = found.review
    .flat()
    .map(({ guess, results }) => `${capitals(guess)} ${writeFeedback(results)}`);
  return [
    `${heading}. ${verdict}`,
    '',
    ...cards.flatMap((card, row) => [
      `${clues[row] ?? ''}  ${card.words}`,
      ...[nameRatings(card, t), ...card.remarks].map((line) => `  ${line}`),
    ]),
    '',
    ...(coach ? [coachLine(coach)] : []),
    ...notes,
    '',
    shareReview(found, game, false, t) ?? '',
  ];
}

/** Prints the review of a game played elsewhere. It stores nothing, since scripts call it. */
export async function runReview(guesses: readonly string[], flags: CoachFlags): Promise<void> {
  const t = createTranslator(wordleMessages);
  const { language = 'en', answer = '', hard = false } = flags;
  const reading = readGame({ language, guesses: guesses.join(' '), answer, hard });
  if ('fault' in reading) throw new InputError(describeGameFault(reading.fault, t));
  const { game } = reading;
  const question = reviewQuestion(game);
  const lexicon = await loadLexicon(language, question.length);
  const found = Array.from(reviewOutside({ ...question, lexicon }, game.answer)).at(-1);
  if (!found) return;
  const text = flags.json
    ? JSON.stringify(reviewJson(found, game, t))
    : reviewLines(found, game, t).join('\n');
  await print(`${text}\n`);
}
