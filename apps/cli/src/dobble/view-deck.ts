import { existsSync, statSync } from 'node:fs';
import { checkDeck } from '@sprout-arcade/dobble-core';
import { mostAtOnce, poolOf, type Sides } from '@sprout-arcade/dobble-core/symbols';
import { isProject, LIMITS } from '@sprout-arcade/dobble-print/maker';
import { readDeck, readPairs, type DeckOptions, type PairOptions } from '@sprout-arcade/lists';
import { playableDeck, withBuiltIns, type PlayableDeck } from '@sprout-arcade/maker/play';
import { deckSources, MOST_PER_CARD } from '@sprout-arcade/play/dobble';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import { InputError } from '../failure.js';
import { fileName, readBytes, readUserFile } from '../user-file.js';
import { openProject } from './print.js';
import { labelOf } from './view-card.js';

/** The flags of `arcade dobble` itself. */
export interface PlayFlags extends DeckOptions, PairOptions {
  readonly deck?: string;
  readonly wordPairs?: string;
}

const FEWEST_CARDS = 3;
/** What fits across a card, beside a key. */
const WIDEST_WORD = 28;

async function readPairList(path: string, flags: PairOptions): Promise<PlayableDeck> {
  const pairs = await readUserFile(path, (bytes) => readPairs(bytes, flags));
  if (pairs.length > LIMITS.symbols) {
    const limit = `it has ${pairs.length} pairs, and the limit is ${LIMITS.symbols}`;
    throw new InputError(`cannot play ${fileName(path)}: ${limit}.`);
  }
  const symbols = pairs.map(({ first, second }): Sides => [{ text: first }, { text: second }]);
  const names = pairs.map(({ first, second }) => `${first}\t${second}`);
  return { symbols, names, cards: [], pool: poolOf(symbols) };
}

/** A project is known by its contents, whatever its name. A pipe can be read only once, so is not asked. */
async function holdsProject(path: string): Promise<boolean> {
  if (/\.deck\.json$/i.test(path)) return true;
  const isFile = path !== '-' && existsSync(path) && statSync(path).isFile();
  return isFile && isProject(await readBytes(path));
}

async function readCards(path: string, flags: DeckOptions): Promise<PlayableDeck> {
  if (await holdsProject(path)) {
    const deck = playableDeck(await openProject(path));
    // Best times and saved games are kept under a hash of the symbols in this order.
    return renumbered({ ...deck, symbols: await withBuiltIns(deck.symbols) });
  }
  const listed = await readUserFile(path, (bytes) => readDeck(bytes, flags));
  const names = [...new Set(listed.flatMap(({ symbols }) => symbols))];
  const numbers = new Map(names.map((name, symbol) => [name, symbol]));
  const cards = listed.map(({ symbols }) => symbols.flatMap((name) => numbers.get(name) ?? []));
  return { names, cards, symbols: names.map((text) => [{ text }]) };
}

/** A deck with its symbols in the order in which its cards first have them, and then those that wait. */
function renumbered(deck: PlayableDeck): PlayableDeck {
  const order = [...new Set([...deck.cards.flat(), ...deck.names.keys()])];
  const byOrder = <Item>(items: readonly Item[]): Item[] => order.map((at) => items[at] as Item);
  const symbols = byOrder(deck.symbols);
  const cards = deck.cards.map((card) => card.map((symbol) => order.indexOf(symbol)));
  return { symbols, cards, names: byOrder(deck.names), pool: poolOf(symbols) };
}

function faultOfCards({ cards }: PlayableDeck): string | null {
  if (cards.length < FEWEST_CARDS)
    return `a game needs at least ${FEWEST_CARDS} cards, not ${cards.length}.`;
  const full = cards.find(({ length }) => length > MOST_PER_CARD);
  if (full) return `a card here holds at most ${MOST_PER_CARD} symbols, not ${full.length}.`;
  return checkDeck(cards, { maxProblems: 0 }).valid
    ? null
    : 'it is not a valid deck. "arcade dobble check" says why.';
}

/** Why a deck cannot be played in a terminal, or null if it can. */
function faultOf(deck: PlayableDeck): string | null {
  const { symbols, cards, pool } = deck;
  const labels = symbols.flatMap((sides) => sides.map((side) => labelOf(side, sides)));
  const long = labels.find(({ text }) => textWidth(text) > WIDEST_WORD);
  if (long) return `"${long.text}" is wider than a card's ${WIDEST_WORD} columns. Shorten it.`;
  const fault = cards.length > 0 ? faultOfCards(deck) : null;
  if (fault !== null || deckSources({}, deck).length > 0) return fault;
  const count = pool ? mostAtOnce(pool) : 0;
  return `a game needs at least ${FEWEST_CARDS} symbols with no side alike, not ${count}.`;
}

/** Reads what the flags name: a deck file, a project, or a list of pairs. */
export async function readDeckToPlay(flags: PlayFlags): Promise<PlayableDeck> {
  const { deck: cards, wordPairs } = flags;
  if (cards !== undefined && wordPairs !== undefined) {
    throw new InputError('--deck and --word-pairs each give the deck. Use one of them.');
  }
  const path = cards ?? wordPairs ?? '';
  const deck = await (cards === undefined ? readPairList : readCards)(path, flags);
  const fault = faultOf(deck);
  if (fault) throw new InputError(`cannot play ${fileName(path)}: ${fault}`);
  return deck;
}
