import { feedbackText } from './feedback.js';
import type { Trail } from './legal-guesses.js';
import type { Problem } from './memo.js';
import type { Search } from './search.js';

/** A guess, and what to do after each feedback but a win. */
export interface Strategy {
  readonly guess: string;
  /** By feedback, a letter a place: G is correct, Y present and B absent. */
  readonly next?: Readonly<Record<string, Strategy>>;
}

/** A strategy, and how it does when every answer is played through it. */
export interface Playout {
  readonly strategy: Strategy;
  /** Guesses over all answers. A game that runs past the limit is counted to its end. */
  readonly total: number;
  /** How many answers are found within the limit. */
  readonly wins: number;
}

/** Chooses the guess for a set of answers. It must split the set, or be one of them. */
export type Policy = (search: Search, problem: Problem, trail: Trail) => number;

/** Makes a guess, and follows a policy from there until every answer is found. */
export function playOut(
  search: Search,
  { answers, left }: Problem,
  trail: Trail,
  guess: number,
  policy: Policy,
): Playout {
  const { words, wordLength } = search.vocabulary;
  const after = search.extend(trail, guess);
  const next: Record<string, Strategy> = {};
  let total = answers.length;
  let wins = Number(left > 0 && answers.includes(guess));
  const classes = search.splitter.classes(answers, guess);
  for (const members of classes) {
    const part = search.problem(members, left - 1, after);
    const rest = playOut(search, part, after, policy(search, part, after), policy);
    next[feedbackText(search.table.feedback(guess, members[0] ?? 0), wordLength)] = rest.strategy;
    total += rest.total;
    wins += rest.wins;
  }
  const strategy = { guess: words[guess] ?? '', ...(classes.length > 0 && { next }) };
  return { strategy, total, wins };
}
