import { deckOffers, planDeck } from '@sprout-arcade/dobble-core';
import { unmatchedSymbols } from '@sprout-arcade/dobble-core/symbols';
import { isPair, LIMITS, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import {
  bestOffer,
  dealOf,
  defaultSet,
  FEWEST_SYMBOLS,
  loadBuiltIns,
  MOST_DEALS,
  planPrint,
  USUAL_SIZES,
  type PrintDeal,
  type PrintPlan,
} from '@sprout-arcade/maker/print';
import { InputError } from '../failure.js';
import type { PrintFlags } from './print-flags.js';

/** Which deck to print, and what the user should know about the choice. */
export interface ChosenCards extends PrintDeal {
  readonly notes: readonly string[];
}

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
  const next = USUAL_SIZES.map(planDeck).find((full) => full.symbolCount > symbolCount);
  if (!next) return [];
  const lacking = next.symbolCount - symbolCount;
  return [`${lacking} more would make the full ${next.cardCount} cards of ${next.symbolsPerCard}.`];
}

const namesAt = ({ symbols }: PrintPlan, positions: readonly number[]): string =>
  positions.map((at) => `"${symbols[at]?.name ?? ''}"`).join(', ');

function noteAlike(plan: PrintPlan): string[] {
  return plan.alike.map(
    ({ text, symbols }) =>
      `Never dealt together, since each has "${text}": ${namesAt(plan, symbols)}.`,
  );
}

function noteWaiting(
  plan: PrintPlan,
  waiting: readonly number[],
  { deal = 1 }: PrintFlags,
): string[] {
  if (waiting.length === 0) return [];
  return [
    `On no card: ${namesAt(plan, waiting)}. --deal ${(deal % MOST_DEALS) + 1} starts with these.`,
  ];
}

function noteUnmatched(plan: PrintPlan, cards: PrintDeal['cards']): string[] {
  const own = unmatchedSymbols(cards).filter((at) => at < plan.ownCount);
  return own.length > 0 ? [`On one card only, so never a match: ${namesAt(plan, own)}.`] : [];
}

/** Refuses a card size or a deal that cannot be printed, before any picture is read. */
export function requireInRange({ perCard, deal = 1 }: PrintFlags): void {
  if (deal < 1 || deal > MOST_DEALS) {
    throw new InputError(`--deal must be from 1 to ${MOST_DEALS}, not ${deal}.`);
  }
  if (perCard !== undefined && (perCard < 2 || perCard > LIMITS.perCard)) {
    throw new InputError(`--per-card must be from 2 to ${LIMITS.perCard}, not ${perCard}.`);
  }
}

const givesOwn = ({ pictures, words, wordPairs }: PrintFlags): boolean =>
  (pictures ?? words ?? wordPairs) !== undefined;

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

/** How many packs to print. Pictures paired with their names alone stay in one, as they always were. */
export function choosePacks(
  symbols: readonly DeckSymbol[],
  { packs, wordPairs }: PrintFlags,
): 1 | 2 {
  if (packs === '2' && !symbols.some(isPair)) {
    throw new InputError('--packs 2 needs pairs. Give --word-pairs or --pair.');
  }
  return packs === '2' || (packs === undefined && wordPairs !== undefined) ? 2 : 1;
}

/** A plan's cards. It refuses a size or a count that the symbols cannot give. */
export function chooseCards(plan: PrintPlan, flags: PrintFlags): ChosenCards {
  const { atOnce: count, availableCount, offer } = plan;
  if (!offer) {
    throw new InputError(
      `a deck needs at least ${FEWEST_SYMBOLS} symbols${plan.alike.length > 0 ? ' with no side alike' : ''}, not ${count}. Add more, or give --fill.`,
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
  const { cards, waiting } = dealOf(plan, wanted, flags.deal);
  const lacking = flags.cards ? [] : noteLacking(count, perCard, most);
  const unused = noteWaiting(plan, waiting, flags);
  const hasChoice =
    flags.perCard === undefined && (lacking.length > 0 || offer.symbolCount < count);
  const next = hasChoice && lacking.length === 0 ? noteNextFull(count) : [];
  return {
    cards,
    waiting,
    notes: [
      ...noteAlike(plan),
      ...lacking,
      ...unused,
      ...noteUnmatched(plan, cards),
      ...next,
      ...(hasChoice ? noteOthers(count, perCard) : []),
    ],
  };
}
