import { completeDeck, type Completion } from '@sprout-arcade/dobble-core';
import { loadFont } from '@sprout-arcade/dobble-print/browser';
import {
  layOutDeck,
  swapSymbol,
  type Additions,
  type DeckRecipe,
  type DeckSymbol,
  type Problem,
  type Project,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import type { Pdf } from '@sprout-arcade/dobble-print/pdf';
import type { Language } from '@sprout-arcade/locales';

/** A project, and the pictures whose names could not be paired with them. */
export interface LaidOut {
  readonly project: Project;
  readonly problems: readonly Problem[];
}

interface Words {
  readonly symbols: readonly DeckSymbol[];
  readonly words: readonly string[];
}

interface Swap {
  readonly project: Project;
  readonly index: number;
  readonly next: DeckSymbol;
  readonly pair: boolean;
  readonly seed: number;
}

async function setWords({ symbols, words }: Words): Promise<Additions> {
  if (words.length === 0) return { symbols: [...symbols], problems: [] };
  const { addWords } = await import('@sprout-arcade/dobble-print/words');
  return addWords(symbols, words, loadFont);
}

function paired(symbols: readonly DeckSymbol[], pair: boolean): Promise<Additions> {
  return setWords({
    symbols,
    words: symbols.flatMap(({ name, word }) => (pair && !word ? name : [])),
  });
}

/** The long work, which is done in a worker. */
export const TASKS = {
  words: setWords,

  async layOut(recipe: DeckRecipe & { pair: boolean }, task: TaskOptions): Promise<LaidOut> {
    const { symbols, problems } = await paired(recipe.symbols, recipe.pair);
    return { project: await layOutDeck({ ...recipe, symbols }, task), problems };
  },

  async swap({ project, index, next, pair, seed }: Swap): Promise<LaidOut> {
    const { symbols, problems } = await paired([next], pair);
    return { project: swapSymbol(project, index, symbols[0] ?? next, seed), problems };
  },

  async pdf(order: { project: Project; language: Language }, task: TaskOptions): Promise<Pdf> {
    const { renderPdf } = await import('@sprout-arcade/dobble-print/pdf');
    return renderPdf(order.project, { ...task, fonts: loadFont, language: order.language });
  },

  mend: (cards: readonly (readonly string[])[]): Completion<string> => completeDeck(cards),
};

/** What the page sends a worker. */
export interface Order {
  readonly name: keyof typeof TASKS;
  readonly input: unknown;
}

/** What a worker sends back: any number of the first, and then one of the others. */
export type Reply =
  | { readonly progress: [done: number, total: number] }
  | { readonly result: unknown }
  | { readonly problem: Problem }
  | { readonly failure: unknown };
