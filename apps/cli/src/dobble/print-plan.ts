import { deckOffers, fewerCards, largestDeck, planDeck } from '@sprout-arcade/dobble-core';
import { LIMITS, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import { bestOffer, FEWEST_SYMBOLS } from '@sprout-arcade/play/maker';
import { InputError } from '../failure.js';
import type { PrintFlags } from './print-flags.js';

/** Which deck to print, and what the user should know about the choice. */
export interface Plan {
  readonly cards: readonly (readonly number[])[];
  readonly notes: readonly string[];
}

const MOST_NAMED = 5;

function noteLacking(symbolCount: number, perCard: number, cardCount: number): string[] {
  const full = planDeck(perCard);
  const lacking = full.symbolCount - symbolCount;
  if (cardCount >= full.cardCount) {
    const short = `${perCard} a card gives ${cardCount} cards, not ${full.completeCardCount}. "arcade dobble deck ${perCard}" says why.`;
    return full.shortfall ? [short] : [];
  }
  return [
    `${symbolCount} symbols make ${cardCount} cards of ${perCard}. ${lacking} more would make the full ${full.cardCount}.`,
  ];
}

function noteOthers(symbolCount: number, perCard: number): string[] {
  const others = deckOffers(symbolCount)
    .filter(({ symbolsPerCard }) => symbolsPerCard !== perCard)
    .map(({ cardCount, symbolsPerCard }) => `${cardCount} cards of ${symbolsPerCard}`);
  return others.length > 0 ? [`With --per-card they could make ${others.join(', ')}.`] : [];
}

/** For symbols that are more than one full deck needs, and too few for the next. */
function noteNextFull(symbolCount: number): string[] {
  const next = deckOffers(symbolCount).find(({ symbolsLacking }) => symbolsLacking > 0);
  if (!next) return [];
  const { symbolsLacking, fullCardCount, symbolsPerCard } = next;
  return [
    `${symbolsLacking} more would make the full ${fullCardCount} cards of ${symbolsPerCard}.`,
  ];
}

function noteUnused(symbols: readonly DeckSymbol[], cards: Plan['cards']): string[] {
  const used = new Set(cards.flat());
  const names = symbols.filter((_, at) => !used.has(at)).map(({ name }) => `"${name}"`);
  const rest = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.length > 0 ? [`On no card: ${names.slice(0, MOST_NAMED).join(', ')}${rest}.`] : [];
}

/** Refuses a card size that cannot be printed, before any picture is read. */
export function requireCardSize({ perCard }: PrintFlags): void {
  if (perCard !== undefined && (perCard < 2 || perCard > LIMITS.perCard)) {
    throw new InputError(`--per-card must be from 2 to ${LIMITS.perCard}, not ${perCard}.`);
  }
}

/** Chooses the deck: the size asked for, or else whichever gives the most cards. */
export function planCards(symbols: readonly DeckSymbol[], flags: PrintFlags): Plan {
  const count = symbols.length;
  const best = bestOffer(count);
  if (!best) {
    throw new InputError(
      `a deck needs at least ${FEWEST_SYMBOLS} symbols, not ${count}. Add more, or give --fill.`,
    );
  }
  const perCard = flags.perCard ?? best.symbolsPerCard;
  const largest = largestDeck(count, perCard);
  if (largest.length === 0) {
    throw new InputError(
      `${count} symbols are too few for ${perCard} a card. They make ${best.cardCount} cards of ${best.symbolsPerCard}; or give --fill.`,
    );
  }
  const wanted = flags.cards ?? largest.length;
  if (wanted < 2 || wanted > largest.length) {
    throw new InputError(
      `--cards must be from 2 to ${largest.length} with ${count} symbols and ${perCard} a card, not ${wanted}.`,
    );
  }
  const cards = wanted < largest.length ? fewerCards(largest, wanted) : largest;
  const lacking = flags.cards ? [] : noteLacking(count, perCard, largest.length);
  const isOwn = (flags.pictures ?? flags.words) !== undefined;
  const unused = isOwn ? noteUnused(symbols, cards) : [];
  const hasChoice = flags.perCard === undefined && lacking.length + unused.length > 0;
  const next = hasChoice && lacking.length === 0 ? noteNextFull(count) : [];
  return {
    cards,
    notes: [...lacking, ...unused, ...next, ...(hasChoice ? noteOthers(count, perCard) : [])],
  };
}
