import { checkDeck, MAX_SYMBOLS_PER_CARD, planDeck } from '@sprout-arcade/dobble-core';
import { readDeck, type DeckOptions, type ListedCard, type Reading } from '@sprout-arcade/lists';
import { createTranslator } from '@sprout-arcade/locales';
import { makerMessages } from '@sprout-arcade/locales/maker';
import { describeProblems } from '@sprout-arcade/maker/mend';
import { ExitStatus } from '../failure.js';
import { print } from '../output.js';
import { readUserFile } from '../user-file.js';

/** The flags of `arcade dobble check` and `complete`. */
export interface CheckFlags extends DeckOptions {
  readonly json?: boolean;
}

const MAX_PROBLEMS = 100;

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

function summary(deck: readonly ListedCard[]): string {
  const sizes = [...new Set(deck.map(({ symbols }) => symbols.length))];
  const size = sizes.length > 1 ? `${Math.min(...sizes)} to ${Math.max(...sizes)}` : sizes.join('');
  const different = new Set<string>();
  for (const { symbols } of deck) for (const symbol of symbols) different.add(symbol);
  return `${counted(deck.length, 'card')} of ${size} symbols, ${different.size} symbols in all`;
}

/** Where no complete deck is known, the largest ends each card with symbols that no other has. */
function withoutNeedlessNote(reading: Reading<ListedCard>): Reading<ListedCard> {
  if (!reading.ok || !reading.notes.some(({ code }) => code === 'kept-notes')) return reading;
  const { items, notes } = reading;
  const size = items[0]?.symbols.length ?? 0;
  const isLargest =
    size <= MAX_SYMBOLS_PER_CARD &&
    items.every(({ symbols }) => symbols.length === size) &&
    items.length === planDeck(size).cardCount;
  return isLargest
    ? { ...reading, notes: notes.filter(({ code }) => code !== 'kept-notes') }
    : reading;
}

/** Checks a deck file and prints the verdict. */
export async function runCheck(path: string, flags: CheckFlags): Promise<void> {
  const deck = await readUserFile(path, (bytes) => withoutNeedlessNote(readDeck(bytes, flags)));
  const cards = deck.map(({ symbols }) => symbols);
  const { valid, truncated, ...report } = checkDeck(cards, { maxProblems: MAX_PROBLEMS });
  const problems = describeProblems(report.problems, deck, createTranslator(makerMessages));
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
