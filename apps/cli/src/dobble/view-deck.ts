import { checkDeck } from '@sprout-arcade/dobble-core';
import { cardNames } from '@sprout-arcade/dobble-print/maker';
import { readDeck, type DeckOptions } from '@sprout-arcade/lists';
import { MOST_PER_CARD, type HomeMadeDeck } from '@sprout-arcade/play/dobble';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import { InputError } from '../failure.js';
import { fileName, readUserFile } from '../user-file.js';
import { openProject } from './print.js';

const FEWEST_CARDS = 3;
/** What fits across a card, beside a key. */
const WIDEST_WORD = 28;

async function readCards(path: string, flags: DeckOptions): Promise<(readonly string[])[]> {
  if (/\.deck\.json$/i.test(path)) return cardNames(await openProject(path));
  const listed = await readUserFile(path, (bytes) => readDeck(bytes, flags));
  return listed.map(({ symbols }) => symbols);
}

/** Why some cards cannot be played in a terminal, or null if they can. */
function faultOf(cards: readonly (readonly string[])[]): string | null {
  if (cards.length < FEWEST_CARDS)
    return `a game needs at least ${FEWEST_CARDS} cards, not ${cards.length}.`;
  const full = cards.find(({ length }) => length > MOST_PER_CARD);
  if (full) return `a card here holds at most ${MOST_PER_CARD} symbols, not ${full.length}.`;
  const long = cards.flat().find((word) => textWidth(word) > WIDEST_WORD);
  if (long) return `"${long}" is wider than a card's ${WIDEST_WORD} columns. Shorten it.`;
  return checkDeck(cards, { maxProblems: 0 }).valid
    ? null
    : 'it is not a valid deck. "arcade dobble check" says why.';
}

/** Reads a deck file, or a project named `*.deck.json`, as a deck of words to play. */
export async function readDeckToPlay(path: string, flags: DeckOptions): Promise<HomeMadeDeck> {
  const cards = await readCards(path, flags);
  const fault = faultOf(cards);
  if (fault) throw new InputError(`cannot play ${fileName(path)}: ${fault}`);
  const names = [...new Set(cards.flat())];
  const numbers = new Map(names.map((name, symbol) => [name, symbol]));
  return { names, cards: cards.map((card) => card.flatMap((name) => numbers.get(name) ?? [])) };
}
