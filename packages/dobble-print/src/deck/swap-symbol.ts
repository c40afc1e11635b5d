import { sideOf } from '@sprout-arcade/dobble-core/symbols';
import { createRandom, type Seed } from '@sprout-arcade/random';
import { PrintError } from '../problem.js';
import { requireDeck } from './deck-rules.js';
import { firstPack, placeInPack } from './packs.js';
import { createPlacer } from './place-card.js';
import { cardAt, dealtSymbols, type DeckSymbol, type Project } from './project.js';
import { formOf, isPair, shareSide, sideShown, sidesOf, type DrawnSide } from './sides.js';
import { dealSides } from './variety.js';

/** Equal for two sides that fill the same place on a card, whatever they are called. */
const shapeOf = ({ picture, artwork }: DrawnSide): string =>
  JSON.stringify([picture, artwork?.box, artwork?.outline]);

/** Throws if a symbol that is on cards would make a false match which it did not make before. */
function requireUnlike(project: Project, old: DeckSymbol, replacement: DeckSymbol): void {
  const dealt = dealtSymbols(project);
  const clashes = (other: DeckSymbol): boolean =>
    other !== old && shareSide(other, replacement) && !shareSide(other, old);
  if (dealt.includes(old) && dealt.some(clashes)) {
    throw new PrintError('name-repeated', { name: replacement.name });
  }
}

/**
 * Puts a new symbol in place of the one at `index`, and packs again only the cards that would look
 * different. So a picture that is renamed moves nothing.
 */
export function swapSymbol(
  project: Project,
  index: number,
  replacement: DeckSymbol,
  seed: Seed,
): Project {
  const symbols = project.symbols.with(index, replacement);
  const old = project.symbols[index] ?? replacement;
  requireDeck(
    symbols,
    firstPack(project).cards.map((card) => card.map(({ symbol }) => symbol)),
  );
  requireUnlike(project, old, replacement);

  const { slotsOf } = createPlacer(project);
  const affected = project.cards.map((card, at) =>
    (card.some(({ symbol }) => symbol === index) ? slotsOf(card) : []).map((slot) => {
      if (slot.symbol !== index) return slot;
      const side = project.packs ? placeInPack(project, at).pack : sideShown(old, slot);
      return { symbol: index, ...formOf(replacement, side), rank: slot.rank };
    }),
  );
  if (!project.packs && isPair(replacement) && !isPair(old)) {
    dealSides(affected, index, replacement);
  }

  const random = createRandom(seed);
  const { place } = createPlacer({ ...project, symbols });
  const cards = affected.map((slots, at) => {
    const card = cardAt(project, at);
    const placed = card.find(({ symbol }) => symbol === index);
    const after = slots.find(({ symbol }) => symbol === index);
    if (!placed || !after) return card;
    const side = sideShown(replacement, after);
    const was = sideOf(sidesOf(old), sideShown(old, placed));
    if (shapeOf(was) !== shapeOf(sideOf(sidesOf(replacement), side))) {
      return place(slots, at, random);
    }
    const { x, y, size, angle } = placed;
    const kept = { symbol: index, ...formOf(replacement, side), x, y, size, angle };
    return card.with(card.indexOf(placed), kept);
  });
  return { ...project, symbols, cards };
}
