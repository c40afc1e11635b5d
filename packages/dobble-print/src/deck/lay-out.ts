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
import { dealFaces, dealSlots, firstFace } from './variety.js';

/** What a deck is made from. */
export interface DeckRecipe {
  /** Those that are on no card are left out of the project. */
  readonly symbols: readonly DeckSymbol[];
  /** Each card's symbols, as positions in `symbols`. */
  readonly cards: readonly (readonly number[])[];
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
  const symbols = used.flatMap((symbol) => recipe.symbols[symbol] ?? []);

  const random = createRandom(recipe.seed);
  const numbered = random
    .shuffle(recipe.cards)
    .map((each) => each.map((symbol) => used.indexOf(symbol)));
  const { place } = createPlacer({ symbols, card });
  const cards = await mapInSteps(dealSlots(symbols, numbered, random), task, (slots, index) =>
    place(slots, index, random),
  );
  return { card, print, symbols, cards };
}

/** Packs one card afresh. Its symbols keep their order of size, which was balanced over the deck. */
export function reshuffleCard(project: Project, index: number, seed: Seed): Project {
  const { place, slotsOf } = createPlacer(project);
  const card = place(slotsOf(cardAt(project, index)), index, createRandom(seed));
  return { ...project, cards: project.cards.with(index, card) };
}

/** Puts a new symbol in place of the one at `index`, and packs again only the cards that hold it. */
export function swapSymbol(
  project: Project,
  index: number,
  replacement: DeckSymbol,
  seed: Seed,
): Project {
  const symbols = project.symbols.with(index, replacement);
  requireDeck(
    symbols,
    project.cards.map((card) => card.map(({ symbol }) => symbol)),
  );
  const { slotsOf } = createPlacer(project);
  const affected = project.cards.map((card) =>
    card.some(({ symbol }) => symbol === index) ? slotsOf(card) : [],
  );
  for (const slot of affected.flat()) if (slot.symbol === index) slot.face = firstFace(replacement);
  if (replacement.picture && replacement.word) dealFaces(affected, index);

  const random = createRandom(seed);
  const { place } = createPlacer({ ...project, symbols });
  const cards = affected.map((slots, at) =>
    slots.length > 0 ? place(slots, at, random) : cardAt(project, at),
  );
  return { ...project, symbols, cards };
}

/** Changes how a project is printed. No symbol moves. */
export function withPaper(project: Project, changes: Partial<PaperSettings>): Project {
  return { ...project, print: changeSettings(paperSettingsSchema, project.print, changes) };
}
