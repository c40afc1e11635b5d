import type {
  BOT_LEVELS,
  BotPlan,
  Card,
  Claim,
  Completion,
  Deck,
  DeckGenerator,
  DeckOffer,
  DeckPlan,
  DeckProblem,
  DeckReport,
  MAX_PLAYERS,
  MAX_SYMBOLS_PER_CARD,
  MIN_SYMBOLS_PER_CARD,
  Pair,
  Pairing,
  Seat,
  SeatView,
  Setup,
  Shortfall,
  ShownCard,
  SymbolSource,
  Table,
  TableView,
  Verdict,
  WAYS,
  Way,
  canDeal,
  checkDeck,
  completeDeck,
  dealTable,
  deckGenerator,
  deckOffers,
  fewerCards,
  generateSymbols,
  judgeClaim,
  largestDeck,
  numberedCards,
  planClaim,
  planDeck,
  sharedSymbols,
  viewTable,
} from '@sprout-arcade/dobble-core';
import type { Seed } from '@sprout-arcade/random';
import type { Builds, Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
type Pile = readonly number[];
type Cards<T> = readonly (readonly T[])[];

/** A program's own kind of symbol. */
type Own = Date;

export type Types = [
  Reads<BotPlan, { claim: Claim; afterMs: number }>,
  Reads<Card<Own>, { symbols: Own[]; isValid: () => boolean; toString: () => string }>,
  Builds<Claim, Pairing & { seat: number; symbol: number }>,
  Reads<
    Completion<Own>,
    | { code: 'rebuilt'; missing: Own[][] }
    | { code: 'invalid'; problems: DeckProblem<Own>[] }
    | { code: 'uneven'; card: number; size: number; usual: number }
    | { code: 'size'; limit: number }
    | { code: 'no-complete-deck' }
    | { code: 'lost-symbols'; count: number }
    | { code: 'ambiguous' | 'undecided' }
  >,
  Reads<Deck<Own>, { cards: readonly Card<Own>[]; isValid: () => boolean; toString: () => string }>,
  Reads<
    DeckGenerator<Own>,
    {
      (symbolsPerCard?: number): Deck<Own>;
      generateSymbol: { (): SymbolSource<Own>; <U>(source: SymbolSource<U>): DeckGenerator<U> };
    }
  >,
  Reads<
    DeckOffer,
    {
      symbolsPerCard: number;
      cardCount: number;
      symbolCount: number;
      fullCardCount: number;
      symbolsLacking: number;
    }
  >,
  Reads<
    DeckPlan,
    {
      symbolsPerCard: number;
      cardCount: number;
      symbolCount: number;
      completeCardCount: number;
      shortfall: Shortfall | null;
    }
  >,
  Reads<
    DeckProblem<Own>,
    | { code: 'no-cards'; cards: []; symbols: [] }
    | { code: 'repeated-symbol'; cards: [number]; symbols: Own[] }
    | { code: 'no-match'; cards: [number, number]; symbols: [] }
    | { code: 'many-matches'; cards: [number, number]; symbols: Own[] }
  >,
  Reads<DeckReport<Own>, { valid: boolean; problems: DeckProblem<Own>[]; truncated: boolean }>,
  Reads<Pair<Own>, { isValid: () => boolean; toString: () => string }>,
  Builds<Pairing, { base: number; target: number }>,
  Reads<Seat, { pile: Pile; kept: Pile; lockedUntil: number; slips: number; hasLeft: boolean }>,
  Reads<
    SeatView,
    Pick<Seat, 'lockedUntil' | 'hasLeft'> & {
      card: ShownCard | null;
      score: number;
      place: number;
      pairings: readonly Pairing[];
    }
  >,
  Builds<Setup, { way: Way; cards: readonly (readonly number[])[]; players: number; seed: Seed }>,
  Reads<ShownCard, { id: number; symbols: readonly number[] }>,
  Builds<SymbolSource<Own>, (count: number) => Iterable<Own>>,
  Reads<
    Table,
    {
      way: Way;
      cards: readonly (readonly number[])[];
      stock: Pile;
      centre: Pile;
      ring: readonly (number | null)[];
      seats: readonly Seat[];
      isOver: boolean;
    }
  >,
  Reads<
    TableView,
    {
      way: Way;
      wins: 'most' | 'fewest';
      centre: ShownCard | null;
      ring: readonly (ShownCard | null)[];
      seats: readonly SeatView[];
      unowned: number;
      isOver: boolean;
    }
  >,
];

export type Values = [
  Reads<typeof BOT_LEVELS, readonly ['gentle', 'keen', 'sharp']>,
  Reads<typeof Card, new <T = unknown>(symbols: readonly T[]) => Card<T>>,
  Reads<typeof Deck, new <T = unknown>(cards: readonly Card<T>[]) => Deck<T>>,
  Reads<typeof MAX_PLAYERS, 8>,
  Reads<typeof MAX_SYMBOLS_PER_CARD, 128>,
  Reads<typeof MIN_SYMBOLS_PER_CARD, 2>,
  Reads<typeof Pair, new <T = unknown>(card1: Card<T>, card2: Card<T>) => Pair<T>>,
  Reads<typeof WAYS, readonly ['harvest', 'compost', 'prickle', 'weeds', 'posy']>,
  Reads<
    typeof canDeal,
    (
      way: 'compost' | 'harvest' | 'posy' | 'prickle' | 'weeds',
      cardCount: number,
      players: number,
    ) => boolean
  >,
  Reads<
    typeof checkDeck,
    <T>(cards: Cards<T>, options?: { maxProblems?: number }) => DeckReport<T>
  >,
  Reads<typeof completeDeck, <T>(cards: readonly (readonly T[])[]) => Completion<T>>,
  Reads<typeof dealTable, (setup: Setup) => Table>,
  Reads<typeof deckGenerator, <T = string>(source?: SymbolSource<T>) => DeckGenerator<T>>,
  Reads<typeof deckOffers, (symbolCount: number, maxPerCard?: number) => DeckOffer[]>,
  Reads<
    typeof fewerCards,
    <C extends readonly unknown[]>(cards: readonly C[], count: number) => C[]
  >,
  Reads<typeof generateSymbols, (count: number) => Set<string>>,
  Reads<
    typeof judgeClaim,
    (table: Table, claim: Claim, now: number) => { table: Table; verdict: Verdict }
  >,
  Reads<typeof largestDeck, (symbolCount: number, symbolsPerCard: number) => number[][]>,
  Reads<typeof numberedCards, (symbolsPerCard: number) => number[][]>,
  Reads<
    typeof planClaim,
    (
      view: TableView,
      seat: number,
      level: 'gentle' | 'keen' | 'sharp',
      seed: Seed,
    ) => BotPlan | null
  >,
  Reads<typeof planDeck, (symbolsPerCard: number) => DeckPlan>,
  Reads<typeof sharedSymbols, <T>(first: readonly T[], second: readonly T[]) => T[]>,
  Reads<typeof viewTable, (table: Table) => TableView>,
];
