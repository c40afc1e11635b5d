import { extname } from 'node:path';
import {
  deckGenerator,
  MAX_SYMBOLS_PER_CARD,
  MIN_SYMBOLS_PER_CARD,
  planDeck,
  type DeckPlan,
  type Shortfall,
} from '@sprout-arcade/dobble-core';
import {
  readSymbols,
  writeDeck,
  writeDeckFile,
  type DeckFormat,
  type ListOptions,
} from '@sprout-arcade/lists';
import { InputError } from '../failure.js';
import { fileName, note, readUserFile, writeUserFile } from '../user-file.js';

/** The flags of `arcade dobble deck`. */
export interface DeckFlags extends ListOptions {
  readonly symbols?: string;
  readonly format?: DeckFormat;
  readonly json?: boolean;
  readonly output?: string;
}

const WHY_SHORT: Readonly<Record<Shortfall, string>> = {
  'bruck-ryser': 'the Bruck–Ryser theorem proves that none exists',
  'computer-search': 'an exhaustive computer search showed that none exists',
  open: 'nobody knows whether one exists',
};

function planFor(size: string): DeckPlan {
  const count = /^\d+$/.test(size) ? Number(size) : 0;
  if (count >= MIN_SYMBOLS_PER_CARD && count <= MAX_SYMBOLS_PER_CARD) return planDeck(count);
  throw new InputError(
    `k, the symbols on a card, must be a whole number from ${MIN_SYMBOLS_PER_CARD} to ${MAX_SYMBOLS_PER_CARD}, not "${size}".`,
  );
}

function formatFor({ format, json, output = '' }: DeckFlags): DeckFormat {
  if (json && format && format !== 'json') {
    throw new InputError(`--json and --format ${format} disagree. Give one of them.`);
  }
  const extension = extname(output).slice(1).toLowerCase();
  const named = extension === 'csv' || extension === 'json' ? extension : 'text';
  return json ? 'json' : (format ?? named);
}

/** The largest size below this one that so many symbols are enough for. */
function smallerSize(plan: DeckPlan, symbolCount: number): number | undefined {
  for (let size = plan.symbolsPerCard - 1; size >= MIN_SYMBOLS_PER_CARD; size--) {
    if (planDeck(size).symbolCount <= symbolCount) return size;
  }
  return undefined;
}

async function symbolsFor(plan: DeckPlan, path: string, options: ListOptions): Promise<string[]> {
  const entries = await readUserFile(path, (bytes) => readSymbols(bytes, options));
  const [found, needed] = [entries.length, plan.symbolCount];
  if (found < needed) {
    const size = smallerSize(plan, found);
    throw new InputError(
      `${fileName(path)}: A deck with ${plan.symbolsPerCard} symbols a card needs ${needed} symbols, and this list has ${found}. Add ${needed - found} more${size ? `, or ask for ${size} a card` : ''}.`,
    );
  }
  const symbols = entries.slice(0, needed).map(({ text }) => text);
  if (found > needed) {
    note(`Used the first ${needed} of ${found} symbols, starting with "${symbols[0] ?? ''}".`);
  }
  return symbols;
}

/** Builds the deck and writes it. */
export async function runDeck(size: string, flags: DeckFlags): Promise<void> {
  const plan = planFor(size);
  const format = formatFor(flags);
  const { symbols: source, output = '-' } = flags;
  const symbols = source === undefined ? undefined : await symbolsFor(plan, source, flags);
  const deck = deckGenerator(symbols && (() => symbols))(plan.symbolsPerCard);
  const cards = deck.cards.map((card) => card.symbols);

  const write = output === '-' ? writeDeck : writeDeckFile;
  await writeUserFile(output, write(cards, format), source);
  if (plan.shortfall) {
    note(
      `This deck has ${plan.cardCount} cards, not ${plan.completeCardCount}. A complete one would be a projective plane of order ${plan.symbolsPerCard - 1}, and ${WHY_SHORT[plan.shortfall]}.`,
    );
  }
}
