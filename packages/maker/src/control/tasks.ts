import { completeDeck, type Completion } from '@sprout-arcade/dobble-core';
import {
  layOutDeck,
  PrintError,
  swapSymbol,
  withOwnFonts,
  type Additions,
  type DeckRecipe,
  type DeckSymbol,
  type FontFile,
  type FontLoader,
  type Problem,
  type Project,
  type TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import type { Pdf, SheetText } from '@sprout-arcade/dobble-print/pdf';
import type { Task } from '@sprout-arcade/play';
import { addRows, type Row } from './rows.js';

/** A project, and the pictures whose names could not be paired with them. */
export interface LaidOut {
  readonly project: Project;
  readonly problems: readonly Problem[];
}

/** What each piece of long work takes and gives. */
export interface Tasks {
  words: {
    input: { symbols: readonly DeckSymbol[]; words: readonly string[] };
    result: Additions;
  };
  rows: { input: { symbols: readonly DeckSymbol[]; rows: readonly Row[] }; result: Additions };
  setAgain: { input: readonly DeckSymbol[]; result: DeckSymbol[] };
  layOut: { input: DeckRecipe & { pair: boolean }; result: LaidOut };
  swap: {
    input: {
      project: Project;
      swaps: readonly { index: number; next: DeckSymbol }[];
      pair: boolean;
      seed: number;
    };
    result: LaidOut;
  };
  pdf: {
    input: { project: Project; sheetText: SheetText; cards?: readonly number[] };
    result: Pdf;
  };
  mend: { input: readonly (readonly string[])[]; result: Completion<string> };
}

/** What a worker is asked to do. */
export interface TaskRequest<Name extends keyof Tasks = keyof Tasks> {
  readonly name: Name;
  readonly input: Tasks[Name]['input'];
  /** The user's own font, which is tried first. */
  readonly font?: FontFile | null;
}

/** A `PrintError` would lose its code on the way out of a worker, so its problem is returned. */
export type TaskOutcome<Name extends keyof Tasks = keyof Tasks> =
  { readonly result: Tasks[Name]['result'] } | { readonly problem: Problem };

/** How far a task has come. */
export type TaskProgress = readonly [done: number, total: number];

type Implementations = {
  readonly [Name in keyof Tasks]: (
    input: Tasks[Name]['input'],
    options: TaskOptions & { readonly fonts: FontLoader },
  ) => Promise<Tasks[Name]['result']>;
};

const addWords: Implementations['words'] = async ({ symbols, words }, { fonts }) => {
  if (words.length === 0) return { symbols: [...symbols], problems: [] };
  const engine = await import('@sprout-arcade/dobble-print/words');
  return engine.addWords(symbols, words, fonts);
};

/** The names that must be set in type for every picture to have its word. */
const namesToPair = (symbols: readonly DeckSymbol[], pair: boolean): string[] =>
  symbols.flatMap(({ name, picture, word }) => (pair && picture && !word ? name : []));

const TASKS: Implementations = {
  words: addWords,
  rows: ({ symbols, rows }, { fonts }) => addRows(symbols, rows, fonts),

  async setAgain(symbols, { fonts }) {
    const { setWordsAgain } = await import('@sprout-arcade/dobble-print/words');
    return setWordsAgain(symbols, fonts);
  },

  async layOut(recipe, options) {
    const words = namesToPair(recipe.symbols, recipe.pair);
    const { symbols, problems } = await addWords({ symbols: recipe.symbols, words }, options);
    return { project: await layOutDeck({ ...recipe, symbols }, options), problems };
  },

  async swap({ project, swaps, pair, seed }, options) {
    const given = swaps.map(({ next }) => next);
    const words = namesToPair(given, pair);
    const { symbols, problems } = await addWords({ symbols: given, words }, options);
    const swapped = swaps.reduce(
      (each, { index, next }, at) => swapSymbol(each, index, symbols[at] ?? next, seed + at),
      project,
    );
    return { project: swapped, problems };
  },

  async pdf({ project, sheetText, cards }, options) {
    const { renderPdf } = await import('@sprout-arcade/dobble-print/pdf');
    return renderPdf(project, { ...options, sheetText, cards });
  },

  mend: (cards) => Promise.resolve(completeDeck(cards)),
};

/** The maker's long work, for a worker to serve. */
export function makerTask(builtIn: FontLoader): Task<TaskRequest, TaskOutcome, TaskProgress> {
  return async <Name extends keyof Tasks>(
    { name, input, font }: TaskRequest<Name>,
    report: (progress: TaskProgress) => void,
  ): Promise<TaskOutcome<Name>> => {
    try {
      const onProgress = (done: number, total: number): void => report([done, total]);
      const fonts = withOwnFonts(builtIn, font ? [font] : []);
      return { result: await TASKS[name](input, { fonts, onProgress }) };
    } catch (error) {
      if (error instanceof PrintError) return { problem: error.problem };
      throw error;
    }
  };
}
