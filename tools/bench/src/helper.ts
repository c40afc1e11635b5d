import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { adviseOutside } from '@sprout-arcade/play/wordle/coach';
import { GUESS_LIMIT, isWin, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { createAdviser, loadLexicon, type Lexicon } from '@sprout-arcade/wordle-core/advice';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { median, percentile } from './percentile.js';
import { formatTable } from './table.js';

/** Gives the next guess, or none if it knows no word that fits. */
type Player = (history: readonly ScoredGuess[]) => string | undefined;

const wordsIn = (path: string): string[] =>
  readFileSync(path, 'utf8').toLowerCase().trim().split(/\s+/);

/**
 * Plays every answer, asking once for each distinct position. A position's time counts once for
 * each game that meets it, and a lost game counts as one guess more than the limit.
 */
function playAll(player: Player, answers: readonly string[], legal?: Set<string>): number[] {
  const times: number[] = [];
  let [guesses, lost] = [0, 0];
  function walk(history: readonly ScoredGuess[], hidden: readonly string[]): void {
    const usage = process.cpuUsage();
    const guess = history.length < GUESS_LIMIT ? player(history) : undefined;
    const { user, system } = process.cpuUsage(usage);
    if (guess === undefined) {
      lost += hidden.length;
      guesses += (GUESS_LIMIT + 1 - history.length) * hidden.length;
      return;
    }
    if (legal && !legal.has(guess)) throw new Error(`"${guess}" is in neither list.`);
    guesses += hidden.length;
    times.push(...hidden.map(() => (user + system) / 1000));
    const classes = new Map<string, string[]>();
    for (const word of hidden) {
      const feedback = scoreGuess(guess, word).join();
      classes.set(feedback, [...(classes.get(feedback) ?? []), word]);
    }
    for (const rest of classes.values()) {
      const clue = { guess, results: scoreGuess(guess, rest[0] ?? '') };
      if (!isWin(clue)) walk([...history, clue], rest);
    }
  }
  walk([], answers);
  return [
    guesses / answers.length,
    lost,
    median(times),
    percentile(times, 0.99),
    percentile(times, 1),
  ];
}

function playersOf(lexicon: Lexicon, length: number): [string, Player][] {
  const { suggest, candidates } = createAdviser(lexicon);
  /** All that an app works out for one piece of advice, with the tables built afresh. */
  const helper =
    (hard: boolean, anyWord: boolean): Player =>
    (history) => {
      const help = adviseOutside({
        task: 'outside',
        language: 'en',
        length,
        lexicon,
        history,
        hard,
        anyWord,
      });
      return 'guess' in help ? help.guess : undefined;
    };
  return [
    ['Helper', helper(false, false)],
    ['Helper, hard mode', helper(true, false)],
    ['Helper, any word', helper(false, true)],
    ['Helper, any word, hard mode', helper(true, true)],
    [
      'Baseline: the likeliest word',
      (history) => (history.length === 0 ? suggest(history) : candidates(history).likely[0]),
    ],
  ];
}

/**
 * Follows the helper's advice on each word of `--answers`, which it is not told, or on Sproutle's.
 * With `--guesses`, a suggestion that is in neither file is an error.
 */
export async function run(args: string[]): Promise<void> {
  const options = { answers: { type: 'string' }, guesses: { type: 'string' } } as const;
  const { values } = parseArgs({ args, options });
  const answers = values.answers ? wordsIn(values.answers) : fiveLetterWords.answers;
  const legal = values.guesses ? new Set([...answers, ...wordsIn(values.guesses)]) : undefined;
  const length = answers[0]?.length ?? 0;
  const rows = playersOf(await loadLexicon('en', length), length).map(([name, player]) => {
    const [mean = NaN, ...rest] = playAll(player, answers, legal);
    return [name, mean.toFixed(3), ...rest];
  });
  const header = ['Mean guesses', 'Lost', 'Median CPU ms', '99th percentile', 'Slowest'];
  console.log(formatTable([`${answers.length} answers`, ...header], rows));
}
