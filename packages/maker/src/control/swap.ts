import type { DeckSymbol, TaskOptions } from '@sprout-arcade/dobble-print/maker';
import { packsOf, planOf, withSwap, type Draft, type Work } from './draft.js';
import type { MakerHost } from './host.js';
import type { Notice } from './notice.js';

/** A symbol to put in place of the one called `name`. */
export interface Replacement {
  readonly name: string;
  readonly next: DeckSymbol;
}

/** The work after a swap, which is null if the swap is refused, and what to tell the user. */
export interface Swapped {
  readonly work: Work | null;
  readonly notices: readonly Notice[];
}

/** What a swap may change that calls for a new deal: the packs, and which symbols are alike. */
function shapeOf(draft: Draft): string {
  const plan = planOf(draft);
  return JSON.stringify([packsOf(draft, plan) ?? 1, plan.alike.map(({ symbols }) => symbols)]);
}

/** Works swaps out whole before anything is changed, so that one that fails costs no card. */
export async function swapSymbols(
  host: MakerHost,
  { draft: before, project }: Work,
  replacements: readonly Replacement[],
  task: TaskOptions,
): Promise<Swapped> {
  const draft = replacements.reduce((each, { name, next }) => withSwap(each, name, next), before);
  const swaps = replacements.map(({ name, next }) => ({
    index: project?.symbols.findIndex((symbol) => symbol.name === name) ?? -1,
    next,
  }));
  if (!project || swaps.some(({ index }) => index < 0) || shapeOf(draft) !== shapeOf(before)) {
    return { work: { draft, project: null }, notices: [] };
  }
  const order = { project, swaps, pair: draft.pair, seed: host.newSeed() };
  const laidOut = await host.runTask('swap', order, task);
  return { work: { draft, project: laidOut.project }, notices: laidOut.problems };
}
