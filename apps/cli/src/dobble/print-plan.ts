import { deckOffers, planDeck } from '@sprout-arcade/dobble-core';
import { LIMITS, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import {
  bestOffer,
  cardsOf,
  defaultSet,
  FEWEST_SYMBOLS,
  loadBuiltIns,
  planPrint,
  type PrintPlan,
} from '@sprout-arcade/maker/print';
import { InputError } from '../failure.js';
import type { PrintFlags } from './print-flags.js';

/** Which deck to print, and what the user should know about the choice. */
export interface ChosenCards {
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

function noteUnused(symbols: readonly DeckSymbol[], cards: ChosenCards['cards']): string[] {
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

const givesOwn = ({ pictures, words }: PrintFlags): boolean => (pictures ?? words) !== undefined;

/** Plans the deck that the flags ask for. */
export async function planFromFlags(
  own: readonly DeckSymbol[],
  flags: PrintFlags,
): Promise<PrintPlan> {
  const { fill, set, perCard } = flags;
  const isFilled = !givesOwn(flags) || fill === true || set !== undefined;
  const fillers = isFilled ? await loadBuiltIns(set ?? defaultSet(own.length, perCard), 'en') : [];
  return planPrint({ own, fillers, perCard: perCard ?? null });
}

/** A plan's cards. It refuses a size or a count that the symbols cannot give. */
export function chooseCards(plan: PrintPlan, flags: PrintFlags): ChosenCards {
  const { symbols, availableCount, offer } = plan;
  const count = symbols.length;
  if (!offer) {
    throw new InputError(
      `a deck needs at least ${FEWEST_SYMBOLS} symbols, not ${count}. Add more, or give --fill.`,
    );
  }
  const { symbolsPerCard: perCard, cardCount: most } = offer;
  if (flags.perCard !== undefined && flags.perCard !== perCard) {
    const best = bestOffer(availableCount) ?? offer;
    throw new InputError(
      `${availableCount} symbols are too few for ${flags.perCard} a card. They make ${best.cardCount} cards of ${best.symbolsPerCard}; or give --fill.`,
    );
  }
  const wanted = flags.cards ?? most;
  if (wanted < 2 || wanted > most) {
    throw new InputError(
      `--cards must be from 2 to ${most} with ${count} symbols and ${perCard} a card, not ${wanted}.`,
    );
  }
  const cards = cardsOf(plan, wanted);
  const lacking = flags.cards ? [] : noteLacking(count, perCard, most);
  const unused = givesOwn(flags) ? noteUnused(symbols, cards) : [];
  const hasChoice = flags.perCard === undefined && lacking.length + unused.length > 0;
  const next = hasChoice && lacking.length === 0 ? noteNextFull(count) : [];
  return {
    cards,
    notes: [...lacking, ...unused, ...next, ...(hasChoice ? noteOthers(count, perCard) : [])],
  };
}
