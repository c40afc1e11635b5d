import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { STORED_OPENINGS } from '@sprout-arcade/play/wordle/coach';
import {
  findIgnoredClue,
  fitsClues,
  GUESS_LIMIT,
  isWin,
  lettersOf,
  scoreGuess,
  type ScoredGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import {
  fiveLetterWords,
  loadWords,
  withNewerWords,
  WORD_LENGTHS,
} from '@sprout-arcade/wordle-core/words';
import { median } from './percentile.js';
import { formatTable } from './table.js';
import { timeReview, type Times, type Turn } from './time-review.js';

const GAMES = 3;
const OPENERS = 100;

/** Words from all through the alphabet, whether they are good first guesses or poor ones. */
const COMMON = Array.from(
  { length: OPENERS },
  (_, index) => STORED_OPENINGS[Math.floor((index * STORED_OPENINGS.length) / OPENERS)] ?? '',
);

/** Common words whose figures are not stored. */
const BASELINE = ['apple', 'hello', 'tools'];

/** Six guesses with as few different letters as can be, which leave the most words to search. */
function playBadly({ guesses }: WordLists, answer: string, hard: boolean): ScoredGuess[] {
  const variety = (word: string): number => new Set(lettersOf(word)).size;
  const poor = [...guesses].sort((a, b) => variety(a) - variety(b));
  const history: ScoredGuess[] = [];
  for (const guess of poor) {
    if (hard && findIgnoredClue(guess, history)) continue;
    if (history.push({ guess, results: scoreGuess(guess, answer) }) === GUESS_LIMIT) break;
  }
  return history;
}

/** Hides a word of the largest group that the first guess leaves, and ends with words that fit. */
function playFrom({ answers }: WordLists, opening: readonly string[]): [string, ScoredGuess[]] {
  const groups = new Map<string, string[]>();
  for (const word of answers) {
    const feedback = scoreGuess(opening[0] ?? '', word).join();
    groups.set(feedback, [...(groups.get(feedback) ?? []), word]);
  }
  const [largest = []] = [...groups.values()].sort((a, b) => b.length - a.length);
  const answer = largest[Math.floor(largest.length / 2)] ?? '';
  const history: ScoredGuess[] = [];
  while (history.length < GUESS_LIMIT && !history.some(isWin)) {
    const guess = opening[history.length] ?? largest.find((word) => fitsClues(word, history)) ?? '';
    history.push({ guess, results: scoreGuess(guess, answer) });
  }
  return [answer, history];
}

const isEstimated = ({ comparison }: Turn): boolean => comparison !== undefined;

/** Each search has proved its figure, or else that no win is sure. */
const isProved = ({ comparison }: Turn): boolean =>
  comparison !== undefined && comparison.yours.isExact && comparison.best.isExact;

/** Times the estimates of badly played games, beside a worker that does nothing. */
async function timeEstimates(): Promise<string> {
  const start = performance.now();
  await once(new Worker('', { eval: true }), 'exit');
  const rows: (string | number)[][] = [['An empty worker', performance.now() - start]];
  for (const length of WORD_LENGTHS) {
    const words = await loadWords(length);
    for (const hard of [false, true]) {
      let slowest = [0, 0, 0, 0];
      for (let game = 0; game < GAMES; game++) {
        const answer =
          words.answers[Math.floor(((game + 0.5) / GAMES) * words.answers.length)] ?? '';
        const boards = [playBadly(words, answer, hard)];
        const { first, ready } = await timeReview(
          { words, boards, answers: [answer], length, hard },
          isEstimated,
        );
        if (ready[0] === Infinity) throw new Error('The review ended with figures missing.');
        slowest = [...first, ...ready].map((ms, column) => Math.max(ms, slowest[column] ?? NaN));
      }
      rows.push([`${length} letters${hard ? ', hard' : ''}`, ...slowest]);
    }
  }
  return formatTable(
    [`Slowest of ${GAMES}`, 'First ms', 'CPU ms', 'Every figure ms', 'CPU ms'],
    rows,
  );
}

/** Times the proofs of a game for each opener. Every other game ignores its clues for a turn. */
async function timeProofs(name: string, openers: readonly string[]): Promise<(string | number)[]> {
  const words = withNewerWords(fiveLetterWords);
  const times: Times[] = [];
  for (const [index, opener] of openers.entries()) {
    const [answer, history] = playFrom(words, [
      opener,
      ...openers.slice(index - (index % 2), index),
    ]);
    const game = { words, boards: [history], answers: [answer], length: 5, hard: false };
    times.push((await timeReview(game, isProved)).ready);
  }
  const [wall, cpu] = [times.map(([ms]) => ms), times.map(([, ms]) => ms)];
  const slowest = openers[cpu.indexOf(Math.max(...cpu))] ?? '';
  return [
    `${openers.length} ${name}`,
    median(wall),
    median(cpu),
    Math.max(...wall),
    Math.max(...cpu),
    slowest,
  ];
}

/** Times reviews. `--openers WORD,WORD` chooses the first guesses of those that are proved. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { openers: { type: 'string' } } });
  const openers = values.openers?.toLowerCase().split(',') ?? COMMON;
  console.log(await timeEstimates());
  const rows = [
    await timeProofs('openers', openers),
    await timeProofs('that are not stored', BASELINE),
  ];
  const header = ['Every figure proved', 'Median ms', 'CPU ms', 'Slowest ms', 'CPU ms', 'Opener'];
  console.log(`\n${formatTable(header, rows)}`);
}
