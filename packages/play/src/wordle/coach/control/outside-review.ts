import { GUESS_LIMIT, isWin, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { createAdviser, type Adviser, type Lexicon } from '@sprout-arcade/wordle-core/advice';
import type { Evaluation } from './ratings.js';
import { withReason, type Comparison } from './comparison.js';
import type { OutsideRequest } from './request.js';
import { countTurns, type Review } from './turns.js';

/** What only the review of a game played elsewhere has. */
export interface OutsideFacts {
  /** The game's words that our lists lack, which may be slips. */
  readonly unlisted: readonly string[];
  /** The helper's own guesses against the same word. There are none until the review is complete. */
  readonly coachGame: readonly ScoredGuess[];
}

/** The review of a game played elsewhere. */
export interface OutsideReview {
  readonly review: Review;
  readonly outside: OutsideFacts;
}

/** The other game has its own list, so its answer counts as one of the rarest words. */
function withAnswer(lexicon: Lexicon, answer: string): Lexicon {
  const { words, weights, everyday } = lexicon;
  return {
    ...lexicon,
    words: [...words, answer],
    weights: [...weights, weights.reduce((a, b) => Math.min(a, b))],
    everyday: [...everyday, false],
  };
}

function playAsCoach(adviser: Adviser, answer: string, request: OutsideRequest): ScoredGuess[] {
  const game: ScoredGuess[] = [];
  while (game.length < GUESS_LIMIT && !game.some(isWin)) {
    const guess = adviser.suggest(game, request) ?? answer;
    game.push({ guess, results: scoreGuess(guess, answer, request.lexicon.rules) });
  }
  return game;
}

function compare(
  adviser: Adviser,
  earlier: readonly ScoredGuess[],
  played: string,
  request: OutsideRequest,
): Comparison {
  function evaluate(guess: string): [Evaluation, cost: number] {
    const { expected, chance, cost } = adviser.forecast(earlier, guess, request);
    // Some rare word can nearly always be missed, so a risk counts only from half a per cent.
    const rounded = Math.round(100 * chance) / 100;
    return [{ guess, expected, chance: rounded, isExact: false }, cost];
  }
  const suggested = adviser.suggest(earlier, request) ?? played;
  const [yours, yourCost] = evaluate(played);
  const [other, otherCost] = suggested === played ? [yours, yourCost] : evaluate(suggested);
  const best = otherCost < yourCost ? other : yours;
  const { likely, others } = adviser.candidates(earlier);
  return withReason(
    { yours, best },
    { words: likely, others: others.length, spent: earlier.length, rules: request.lexicon.rules },
  );
}

/** Reviews of a game played elsewhere: first its counts and luck, and then the whole. */
export function* reviewOutside(request: OutsideRequest, answer: string): Generator<OutsideReview> {
  const { rules } = request.lexicon;
  const listed = createAdviser(request.lexicon);
  const spellingOf = (guess: string): string | undefined =>
    listed.candidates([{ guess, results: scoreGuess(guess, guess, rules) }]).likely[0];
  const typed = new Set([...request.history.map(({ guess }) => guess), answer]);
  const unlisted = [...typed].filter((word) => spellingOf(word) === undefined);
  const isNew = unlisted.includes(answer);
  const lexicon = isNew ? withAnswer(request.lexicon, answer) : request.lexicon;
  const adviser = isNew ? createAdviser(lexicon) : listed;

  const history = request.history.map((clue) => ({
    ...clue,
    guess: spellingOf(clue.guess) ?? clue.guess,
  }));
  const weights = new Map(lexicon.words.map((word, at) => [word, lexicon.weights[at] ?? 0]));
  const turns = countTurns(lexicon.words, history, (word) => weights.get(word) ?? 0, rules).map(
    (turn, index) =>
      isWin(turn) ? turn : { ...turn, remaining: adviser.candidates(history.slice(0, index + 1)) },
  );
  yield { review: [turns], outside: { unlisted, coachGame: [] } };

  const judged = turns.map((turn, index) => ({
    ...turn,
    comparison: compare(adviser, history.slice(0, index), turn.guess, request),
  }));
  yield {
    review: [judged],
    outside: { unlisted, coachGame: playAsCoach(adviser, answer, request) },
  };
}
