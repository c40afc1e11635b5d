import { createRandom, type Seed } from '@sprout-arcade/random';
import { mapInSteps, type TaskOptions } from '../task.js';
import { requireDeck } from './deck-rules.js';
import { createPlacer } from './place-card.js';
import {
  cardAt,
  DEFAULT_CARD,
  DEFAULT_PRINT,
  type CardSettings,
  type DeckSymbol,
  type PaperSettings,
  type Project,
} from './project.js';
import { cardSettingsSchema, changeSettings, paperSettingsSchema } from './settings.js';
import { dealMixedPack, dealPack } from './variety.js';

/** What a deck is made from. */
export interface DeckRecipe {
  /** Those that are on no card are left out of the project, unless they are `waiting`. */
  readonly symbols: readonly DeckSymbol[];
  /** Each card's symbols, as positions in `symbols`. */
  readonly cards: readonly (readonly number[])[];
  /** Symbols to keep for another deal. They come last in the project, in this order. */
  readonly waiting?: readonly number[];
  /** With 2, each side of the pairs has a pack of its own. Otherwise they are mixed in one. */
  readonly packs?: 1 | 2;
  readonly seed: Seed;
  readonly card?: Partial<CardSettings>;
  readonly print?: Partial<PaperSettings>;
}

/** A project with no cards yet, whose settings are checked: a quick trial before the long work. */
export function blankProject({ card, print }: Pick<DeckRecipe, 'card' | 'print'>): Project {
  return {
    card: changeSettings(cardSettingsSchema, DEFAULT_CARD, card),
    print: changeSettings(paperSettingsSchema, DEFAULT_PRINT, print),
    symbols: [],
    cards: [],
  };
}

/** Packs every card of a deck. They come shuffled, since a generated deck has long runs of one match. */
export async function layOutDeck(recipe: DeckRecipe, task: TaskOptions = {}): Promise<Project> {
  const { card, print } = blankProject(recipe);
  requireDeck(recipe.symbols, recipe.cards);
  const used = [...new Set(recipe.cards.flat())].sort((a, b) => a - b);
  const symbols = [...new Set([...used, ...(recipe.waiting ?? [])])].flatMap(
    (symbol) => recipe.symbols[symbol] ?? [],
  );

  const random = createRandom(recipe.seed);
  const numbered = random
    .shuffle(recipe.cards)
    .map((each) => each.map((symbol) => used.indexOf(symbol)));
  const deck = { card, print, symbols, ...(recipe.packs === 2 && { packs: recipe.packs }) };
  const dealt = deck.packs
    ? ([0, 1] as const).flatMap((side) => dealPack(symbols, numbered, side, random))
    : dealMixedPack(symbols, numbered, random);
  const { place } = createPlacer(deck);
  const cards = await mapInSteps(dealt, task, (slots, index) => place(slots, index, random));
  return { ...deck, cards };
}

/** Packs one card afresh. Its symbols keep their order of size, which was balanced over the deck. */
export function reshuffleCard(project: Project, index: number, seed: Seed): Project {
  const { place, slotsOf } = createPlacer(project);
  const card = place(slotsOf(cardAt(project, index)), index, createRandom(seed));
  return { ...project, cards: project.cards.with(index, card) };
}

/** Changes how a project is printed. No symbol moves. */
export function withPaper(project: Project, changes: Partial<PaperSettings>): Project {
  return { ...project, print: changeSettings(paperSettingsSchema, project.print, changes) };
}
