import { numberedCards } from '@sprout-arcade/dobble-core';
import { expect, it } from 'vitest';
import { runInProcess } from '../testing/in-process.js';

const complete = (input: string, ...flags: string[]) =>
  runInProcess(['dobble', 'complete', '-', ...flags], { input });
const sorted = (cards: string[][]) => cards.map((card) => card.toSorted().join()).sort();

it('rebuilds the two cards that a box of 55 lacks', async () => {
  const cards = numberedCards(8).map((card) => card.map((symbol) => `thing ${symbol}`));
  const lost = [...cards.splice(40, 1), ...cards.splice(3, 1)];
  const { status, stdout } = await complete(cards.join('\n'), '--json');
  const { missing } = JSON.parse(stdout) as { missing: string[][] };
  expect([status, sorted(missing)]).toEqual([0, sorted(lost)]);
});

it('prints only cards on standard output, and none for a whole deck', async () => {
  expect(await complete('Pets\ncat;dog\ndog;hen', '--header-rows', '1')).toMatchObject({
    status: 0,
    stdout: 'cat\then\n',
  });
  const whole = await complete('a,b\nb,c\nc,a');
  expect(whole).toMatchObject({ status: 0, stdout: '' });
  expect(whole.stderr).toContain('Nothing is missing');
});

it('exits 1 with the offending lines when the cards are not valid', async () => {
  const { status, stdout } = await complete('a,b,c\n\na,b,d');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Lines 1 and 3 share 2 symbols: "a", "b"\.\n.*not a valid deck/);
});

it('exits 1 with a code when the cards do not settle the answer', async () => {
  const { status, stdout } = await complete('a,b,c\na,d,e\na,f,g', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ missing: null, code: 'ambiguous', problems: [] });
});
