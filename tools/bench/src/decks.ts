import {
  deckGenerator,
  MAX_SYMBOLS_PER_CARD,
  MIN_SYMBOLS_PER_CARD,
  planDeck,
  type Deck,
} from '@sprout-arcade/dobble-core';
import { median } from './percentile.js';
import { formatTable } from './table.js';

const SIZES = [8, 18, 42, 128];

/** Above this the baseline takes minutes. */
const LARGEST_BASELINE = 42;

const RUNS = 5;

/** The baseline: each card as a set, against the symbols of every later card. */
function isValidPairwise(deck: Deck): boolean {
  const cards = deck.cards.map((card) => card.symbols);
  return cards.every((card, index) => {
    const symbols = new Set(card);
    const matchesOnce = (other: unknown[]): boolean =>
      other.reduce<number>((count, symbol) => count + Number(symbols.has(symbol)), 0) === 1;
    return symbols.size === card.length && cards.slice(index + 1).every(matchesOnce);
  });
}

function timeMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function medianMs(work: () => unknown): number {
  return median(Array.from({ length: RUNS }, () => timeMs(work)));
}

function requireValid(size: number, isValid: boolean): void {
  if (!isValid) throw new Error(`The deck with ${size} symbols a card is not valid.`);
}

function makeAndCheck(size: number): void {
  const deck = deckGenerator()(size);
  requireValid(size, deck.cards.length === planDeck(size).cardCount && deck.isValid());
}

function measure(size: number): (string | number)[] {
  const deck = deckGenerator()(size);
  return [
    String(size),
    deck.cards.length,
    medianMs(() => deckGenerator()(size)),
    medianMs(() => requireValid(size, deck.isValid())),
    size > LARGEST_BASELINE ? '–' : medianMs(() => requireValid(size, isValidPairwise(deck))),
  ];
}

/** Times making and checking decks, beside a plain pairwise check. `all` also checks every size. */
export function run(args: string[]): void {
  const coldMs = timeMs(() => makeAndCheck(42));
  console.log(`Making and checking 42 a card, first call: ${coldMs.toFixed(0)} ms (target 200)`);
  console.log(`Medians of ${RUNS} runs:`);
  const header = ['symbols a card', 'cards', 'make, ms', 'check, ms', 'pairwise check, ms'];
  console.log(formatTable(header, SIZES.map(measure)));

  if (!args.includes('all')) return;
  for (let size = MIN_SYMBOLS_PER_CARD; size <= MAX_SYMBOLS_PER_CARD; size++) makeAndCheck(size);
  console.log(`Every size from ${MIN_SYMBOLS_PER_CARD} to ${MAX_SYMBOLS_PER_CARD} is valid.`);
}
