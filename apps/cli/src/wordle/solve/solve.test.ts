import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sweep } from '@sprout-arcade/testing';
import { findIgnoredClue, scoreGuess, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { createSolver, storedOpener, type Strategy } from '@sprout-arcade/wordle-core/solver';
import { fiveLetterWords, loadWords } from '@sprout-arcade/wordle-core/words';
import { STOPPED_CLOCK } from '../../testing/clock.js';
import { runInProcess } from '../../testing/in-process.js';
import { runArcade, scratchFolder } from '../../testing/run.js';
import { openArcade } from '../../testing/terminal.js';

const solve = (args: string, options?: Parameters<typeof runArcade>[1]) =>
  runInProcess(['wordle', 'solve', ...args.split(' ')], options);

/** A length whose opener takes far longer to prove than any test waits. Four letters start sooner. */
const LONG_PROOF = sweep(4, 5);

const resultOf = ({ stdout }: { stdout: string }) =>
  JSON.parse(stdout) as { remaining: number; guess: string; total: number; exact: boolean };

/** Plays every answer through a tree file, and counts the guesses. */
function playAll(path: string, answers: readonly string[], hard: boolean) {
  const { strategy } = JSON.parse(readFileSync(path, 'utf8')) as { strategy: Strategy };
  const illegal: string[] = [];
  const lengths = answers.map((answer) => {
    const history: ScoredGuess[] = [];
    for (let node = strategy; ;) {
      if (hard && findIgnoredClue(node.guess, history)) illegal.push(node.guess);
      const results = scoreGuess(node.guess, answer);
      history.push({ guess: node.guess, results });
      if (node.guess === answer) return history.length;
      node = node.next![results.map((result) => 'GYB'[result]).join('')]!;
    }
  });
  expect(illegal).toEqual([]);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(6);
  return lengths.reduce((sum, length) => sum + length);
}

describe('--tree', () => {
  // Alex Selby's solver gives the same totals on these lists.
  test.each([
    { flags: '--first SALET', hard: false, total: 6887 },
    { flags: '--first salet --hard', hard: true, total: 7036 },
  ])(
    'every answer played through it gives the proved total: $flags',
    async ({ flags, hard, total }) => {
      const home = scratchFolder();
      const { answers } = fiveLetterWords;
      const result = resultOf(await solve(`${flags} --tree tree.json --json`, { home }));
      expect(result).toEqual({ remaining: answers.length, guess: 'salet', total, exact: true });
      expect(playAll(join(home, 'tree.json'), answers, hard)).toBe(total);
    },
  );

  test('when time runs out it holds the unproved strategy, with the total that was printed', async () => {
    // With the clock stopped, all of the limit is left for the threads, however slow the start was.
    const args = `wordle solve --length ${LONG_PROOF} --prove --time-limit ${sweep(0.1, 1.5)} --tree tree.json --json`;
    const { home, exit, text } = openArcade(args.split(' '), { env: STOPPED_CLOCK });
    await exit();
    const { total, exact } = resultOf({ stdout: text() });
    expect(exact).toBe(false);
    const { answers } = await loadWords(LONG_PROOF);
    expect(playAll(join(home, 'tree.json'), answers, false)).toBe(total);
  });

  test('it never replaces a word list', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'more.txt'), 'zzzzz\n');
    expect((await solve('catch=BGGGG --guesses more.txt --tree more.txt', { home })).status).toBe(
      2,
    );
    expect(readFileSync(join(home, 'more.txt'), 'utf8')).toBe('zzzzz\n');
  });
});

test('on every core it proves the opener that one thread does', () => {
  const answers = fiveLetterWords.answers.filter((_, index) => index % 4 === 0);
  const result = resultOf(
    runArcade('wordle solve --answers - --json'.split(' '), { input: answers.join('\n') }),
  );
  // Alex Selby's solver gives the same total.
  expect(result).toMatchObject({ remaining: answers.length, total: 1513, exact: true });
  expect(createSolver({ answers, guesses: [] }).position().solve().total).toBe(result.total);
});

test('it gives the stored opener without a search', async () => {
  expect(resultOf(await solve('--time-limit 0 --json'))).toMatchObject(
    storedOpener(fiveLetterWords)!,
  );
});

test('a long run shows its progress on a terminal, and Ctrl+C ends it', async () => {
  const terminal = openArcade(
    `wordle solve --length ${LONG_PROOF} --prove --time-limit 600`.split(' '),
  );
  await terminal.see(new RegExp(`% tried\\. Best so far: [A-Z]{${LONG_PROOF}}, total [\\d,]+`));
  terminal.type('\x03');
  await terminal.exit();
  expect(terminal.text()).not.toContain('words remain');
});

test('a list may be in any alphabet and either case, and the clue picks the length', async () => {
  const input = 'ΛΟΓΟΣ\nΤΟΠΟΣ\nνομος\nθαλασσα\n';
  const run = await solve('--answers - λογος=BGBGG', { input });
  expect(run.stderr).toContain(
    '"θαλασσα" on line 4 has 7 letters. Only words of 5 letters are used: 3',
  );
  expect(run.stdout).toBe(
    [
      '2 words remain: ΤΟΠΟΣ, ΝΟΜΟΣ.',
      'Best guess: ΤΟΠΟΣ',
      'Total: 3 guesses, or 1.500 a word.',
      'Proved: no strategy does better.\n',
    ].join('\n'),
  );
});

test.each([
  ['größe grüße süßen', '', 'GRÖßE'],
  ['größe grüße süßen', ' GRÖßE=GGBGG', 'GRÜßE'],
  ['größe grüße süßen', ' GRÖSSE=GGBGG', 'GRÜßE'],
  ['cel·la taula', ' TAULA=BBBGG', 'CEL·LA'],
  ['cel·la taula', ' CEL·LA=BBBGG', 'TAULA'],
  ['מלכים מדינה', ' מדינה=GBYBB', 'מלכים'],
  ['élève école', ' ECOLE=GBBYG --ignore-accents', 'ÉLÈVE'],
  ['crane sl4te', ' --skip-invalid', 'CRANE'],
  ['longer crane sl4te crate', ' --skip-invalid', 'CRANE'],
])('among %s,%s it prints %s, and takes that back', async (words, args, guess) => {
  const input = words.replaceAll(' ', '\n');
  expect((await solve(`--answers -${args}`, { input })).stdout).toContain(`Best guess: ${guess}`);
  const again = await solve(`--answers -${args} ${guess}=GGGGG`, { input });
  expect(again.stdout).toBe(`The game is won: the word is ${guess}.\n`);
});

test('--first takes a word whose capitals are longer than it', async () => {
  const run = await solve('--answers - --first GRÜSSE', { input: 'größe\ngrüße\nsüßen' });
  expect([run.status, run.stdout]).toEqual([0, expect.stringContaining(': GRÜßE\n')]);
});

test('--skip-invalid names a stray length, but does not choose between equals', async () => {
  const stray = await solve('--answers - --skip-invalid', { input: 'longer\ncrane\ncrate' });
  expect(stray.stderr).toContain('"longer" on line 1 has 6 letters');
  const even = await solve('--answers - --skip-invalid', { input: 'longer\ncrane' });
  expect([even.status, even.stderr]).toEqual([2, expect.stringContaining('--length')]);
});

test('with no sure win the total is null, a guess is still given, and the status is 0', async () => {
  const run = await solve('catch=BGGGG fuzzy=BBBBB vivid=BBBBB queue=BBBBB --json');
  expect(run.status).toBe(0);
  expect(resultOf(run)).toMatchObject({ total: null, exact: true });
  expect(resultOf(run).guess).toHaveLength(5);
});

test.each([
  ['crane=BBBBB moist=BYBBB cloud=GBBBB', 'clues 1 (crane=BBBBB) and 3 (cloud=GBBBB) contradict'],
  ['crane=GGGGY', 'clue 1 (crane=GGGGY) is impossible'],
  ['fuzzy=BBGGG jazzy=GBGGG', 'the clues agree, but no word in the list'],
])('%s exits 1, and says why', async (clues, reason) => {
  const run = await solve(`${clues} --json`);
  expect([run.status, resultOf(run).remaining]).toEqual([1, 0]);
  expect(run.stderr).toContain(reason);
});

test.each([
  ['crane', '', '"crane" is not a clue'],
  ['crane=BBB', '', '5 letters but 3 colours'],
  ['crane=BBBBB cats=BBBB', '', '"cats" has 4 letters'],
  ['--first qqqqq', '', '"qqqqq" is in neither word list'],
  ['catch=BGGGG --hard --first crane', '', 'hard mode does not allow "crane"'],
  ['--time-limit soon', '', 'a number of seconds'],
  ['--answers -', 'crane\ncats\n', '"cats" on line 2 has 4 letters. The first word has 5'],
  ['--answers -', 'crane\nsl4te\n', '"sl4te" on line 2 holds "4", not a letter'],
  ['--answers - --length 6', 'crane\nslate\n', 'has no word of 6 letters'],
])('%s exits 2, with one line that names the cause', async (args, input, cause) => {
  const { status, stdout, stderr } = await solve(args, { input });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});
