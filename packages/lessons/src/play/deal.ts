import { createRandom } from '@sprout-arcade/random';
import type { Activity } from '../activity.js';
import { LESSON_LIMITS } from '../limits.js';
import { chooseDecoys, findClashes } from '../pairs.js';
import type { CurrentTurn } from './turns.js';

/** Two cards, as places in the list. One shows words and the other clues. */
export interface Deal {
  readonly words: readonly number[];
  readonly clues: readonly number[];
}

/** The two cards of a turn in Match it. The turn's pair is on both, and nothing else goes together. */
export function dealCards(activity: Activity, seed: number, turn: CurrentTurn): Deal {
  const { words: longest, labelsACard } = LESSON_LIMITS;
  // Each word has at most two turns, so no two deals share a seed.
  const random = createRandom(seed * 2 * longest + turn.index);
  const candidates = random.shuffle([...activity.words.keys()]);
  const clash = findClashes(activity.words);
  const decoys = chooseDecoys(turn.word, candidates, clash, 2 * (labelsACard - 1));
  const half = Math.floor(decoys.length / 2);
  return {
    words: random.shuffle([turn.word, ...decoys.slice(0, half)]),
    clues: random.shuffle([turn.word, ...decoys.slice(half)]),
  };
}
