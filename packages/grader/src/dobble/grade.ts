import { checkDeck, planDeck } from '@sprout-arcade/dobble-core';
import { readDeck, type DeckOptions } from '@sprout-arcade/lists';
import { createTranslator } from '@sprout-arcade/locales';
import { listMessages } from '@sprout-arcade/locales/lists';
import { quote } from '../program/fault.js';
import { withArgument } from '../program/shell.js';
import type { Submission } from '../program/submission.js';
import {
  markLine,
  noAnswer,
  totalSheet,
  type Failure,
  type Line,
  type Sheet,
} from '../sheet/sheet.js';

/** The sizes that the article tests, and the large one that it says can be asked for. */
const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 42];

/** The 72,366 symbols of the largest deck fit, even as indented JSON with long names. */
const MOST_CHARACTERS = 4_000_000;

/** A faulty deck's first column can look like labels, so it is also read with nothing left out. */
const READINGS: readonly DeckOptions[] = [
  {},
  { labelColumns: 0, noteColumns: 0 },
  { labelColumns: 0, noteColumns: 0, headerRows: 0 },
];

type Cards = readonly (readonly string[])[];
type Mismatch = Pick<Failure, 'expected' | 'actual'> | undefined;

const show = (cards: Cards, at: number): string =>
  `card ${at + 1} is ${quote(cards[at]?.join(', ') ?? '')}`;

function symbolOnEveryCard(cards: Cards): string | undefined {
  return cards[0]?.find((symbol) => cards.every((card) => card.includes(symbol)));
}

function checkSize(cards: Cards, size: number): Mismatch {
  const at = cards.findIndex((card) => card.length !== size);
  if (at < 0) return undefined;
  const actual = `${cards[at]?.length ?? 0} symbols: ${show(cards, at)}`;
  return { expected: `${size} symbols on every card`, actual };
}

function checkCount(cards: Cards, size: number): Mismatch {
  const { cardCount, shortfall } = planDeck(size);
  const actual = `${cards.length} cards`;
  // The article asks for 43 cards at 7 symbols, which only one symbol on every card can give.
  if (shortfall) {
    return cards.length >= cardCount
      ? undefined
      : { expected: `at least ${cardCount} cards`, actual };
  }
  if (cards.length !== cardCount) return { expected: `${cardCount} cards`, actual };
  const common = symbolOnEveryCard(cards);
  if (common === undefined) return undefined;
  return {
    expected: `${cardCount} cards made from ${cardCount} symbols`,
    actual: `${quote(common)} is on every card, so it is always the match`,
  };
}

function checkRules(cards: Cards): Mismatch {
  const expected = 'any two cards share exactly one symbol';
  const [problem] = checkDeck(cards, { maxProblems: 1 }).problems;
  if (!problem) return undefined;
  const shown = problem.cards.map((at) => show(cards, at)).join('\n');
  const symbols = quote(problem.symbols.join(', '));
  if (problem.code === 'repeated-symbol') {
    return { expected: 'no symbol twice on a card', actual: `${symbols} is repeated\n${shown}` };
  }
  const shared = problem.code === 'many-matches' ? symbols : 'nothing';
  return { expected, actual: `two cards share ${shared}\n${shown}` };
}

/** The article's three tests of a deck, under whichever reading of the output does it most justice. */
function judge(printed: string, size: number): { cards: Cards; mismatches: Mismatch[] } {
  const bytes = new TextEncoder().encode(printed);
  const count = (mismatches: readonly Mismatch[]): number => mismatches.filter(Boolean).length;
  let best: ReturnType<typeof judge> | undefined;
  let reason: string | undefined;
  for (const options of READINGS) {
    const reading = readDeck(bytes, options);
    if (!reading.ok) {
      reason ??= createTranslator(listMessages)(reading.problem.code, reading.problem.values);
      continue;
    }
    const cards = reading.items.map(({ symbols }) => symbols);
    if (cards.length < 2) {
      reason ??= 'That is only one card.';
      continue;
    }
    const mismatches = [checkSize(cards, size), checkCount(cards, size), checkRules(cards)];
    if (!best || count(mismatches) < count(best.mismatches)) best = { cards, mismatches };
    if (count(mismatches) === 0) break;
  }
  const unread = {
    expected: 'a deck, such as one card a line with commas between its symbols',
    actual: printed.trim() === '' ? 'no output' : `${quote(printed)}\n${reason ?? ''}`,
  };
  return best ?? { cards: [], mismatches: [unread, unread, unread] };
}

/** Marks a deck generator: at each size, one mark each for its cards' size, number and validity. */
export async function gradeDobble(submission: Submission): Promise<Sheet> {
  const lines: Line[] = [];
  const warnings: string[] = [];
  for (const size of SIZES) {
    const asked = { input: String(size), repeat: withArgument(submission.command, String(size)) };
    let failures: (Failure | undefined)[];
    try {
      const { cards, mismatches } = judge(await submission.run(asked.input, MOST_CHARACTERS), size);
      failures = mismatches.map((mismatch) => mismatch && { ...asked, ...mismatch });
      if (planDeck(size).shortfall && symbolOnEveryCard(cards) !== undefined) {
        warnings.push(`At ${size} symbols, one is on every card, so it is always the match.`);
      }
    } catch (error) {
      failures = Array<Failure>(3).fill({ ...asked, expected: 'a deck', ...noAnswer(error) });
    }
    const parts = failures.map((failure) => [1, failure] as const);
    lines.push(markLine(`${size} symbols a card`, 'ours', ...parts));
  }
  const forAPerson = [
    'The Card, Pair and Deck classes, and a source of symbols that can be replaced',
    'Tests that came first, and a Makefile with install and test',
  ];
  return totalSheet({ game: 'dobble', lines, warnings, forAPerson });
}
