import { checkDeck, type DeckProblem } from '@sprout-arcade/dobble-core';
import { readDeck, type DeckOptions, type ListedCard } from '@sprout-arcade/lists';
import { ExitStatus } from '../failure.js';
import { print } from '../output.js';
import { readUserFile } from '../user-file.js';

/** The flags of `arcade dobble check`. */
export interface CheckFlags extends DeckOptions {
  readonly json?: boolean;
}

/** A problem as it is printed. Cards and lines both count from 1. */
interface Finding {
  readonly code: DeckProblem['code'];
  readonly cards: readonly number[];
  readonly lines: readonly number[];
  readonly symbols: readonly string[];
  readonly message: string;
}

const MAX_PROBLEMS = 100;
const MAX_SYMBOLS_NAMED = 12;

function named(symbols: readonly string[]): string {
  const shown = symbols.slice(0, MAX_SYMBOLS_NAMED).map((symbol) => `"${symbol}"`);
  const more = symbols.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function fault({ code, symbols }: DeckProblem<string>, cards: readonly ListedCard[]): string {
  switch (code) {
    case 'no-cards':
      return 'are missing';
    case 'repeated-symbol':
      return `repeats ${named(symbols)}`;
    case 'no-match':
      return `share no symbol: ${cards.map((card) => named(card.symbols)).join(' against ')}`;
    case 'many-matches':
      return `share ${symbols.length} symbols: ${named(symbols)}`;
  }
}

function findingOf(problem: DeckProblem<string>, deck: readonly ListedCard[]): Finding {
  const offenders = problem.cards.flatMap((at) => deck[at] ?? []);
  const cards = problem.cards.map((at) => at + 1);
  const lines = offenders.map(({ line }) => line);
  // JSON may have every card on one line, and then only its position tells a card apart.
  const [noun, numbers] = deck[0]?.line === deck[1]?.line ? ['Card', cards] : ['Line', lines];
  const subject = `${noun}${numbers.length === 1 ? '' : 's'} ${numbers.join(' and ')}`;
  const message = `${subject} ${fault(problem, offenders)}.`;
  return { code: problem.code, cards, lines, symbols: problem.symbols, message };
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

function summary(deck: readonly ListedCard[]): string {
  const sizes = [...new Set(deck.map(({ symbols }) => symbols.length))];
  const size = sizes.length > 1 ? `${Math.min(...sizes)} to ${Math.max(...sizes)}` : sizes.join('');
  const different = new Set<string>();
  for (const { symbols } of deck) for (const symbol of symbols) different.add(symbol);
  return `${counted(deck.length, 'card')} of ${size} symbols, ${different.size} symbols in all`;
}

/** Checks a deck file and prints the verdict. */
export async function runCheck(path: string, flags: CheckFlags): Promise<void> {
  const deck = await readUserFile(path, (bytes) => readDeck(bytes, flags));
  const cards = deck.map(({ symbols }) => symbols);
  const { valid, truncated, ...report } = checkDeck(cards, { maxProblems: MAX_PROBLEMS });
  const problems = report.problems.map((problem) => findingOf(problem, deck));
  if (!valid) process.exitCode = ExitStatus.NEGATIVE_ANSWER;

  if (flags.json) {
    return print(`${JSON.stringify({ valid, cardCount: deck.length, problems, truncated })}\n`);
  }
  const tally = truncated
    ? `Only the first ${MAX_PROBLEMS} problems are listed`
    : counted(problems.length, 'problem');
  const verdict = valid
    ? `Valid: ${summary(deck)}. Any two cards share exactly one.`
    : `Not valid: ${summary(deck)}. ${tally}.`;
  return print([...problems.map(({ message }) => message), verdict, ''].join('\n'));
}
