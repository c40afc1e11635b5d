import type {
  Additions,
  DeckSymbol,
  TaskOptions,
  Warning,
} from '@sprout-arcade/dobble-print/maker';
import { withSwap, type Work } from './draft.js';
import type { MakerHost } from './host.js';
import type { Notice } from './notice.js';

/** A symbol to put in place of the one called `name`, or the problems met in reading it. */
export interface Swap {
  readonly name: string;
  readonly next: DeckSymbol | undefined;
  readonly problems: Additions['problems'];
  readonly warnings?: readonly Warning[];
}

/** The work after a swap, which is null if the swap is refused, and what to tell the user. */
export interface Swapped {
  readonly work: Work | null;
  readonly notices: readonly Notice[];
}

/** Works a swap out whole before anything is changed, so that one that fails costs no card. */
export async function swapSymbol(
  host: MakerHost,
  { draft: before, project }: Work,
  { name, next, problems, warnings = [] }: Swap,
  task: TaskOptions,
): Promise<Swapped> {
  if (problems.length > 0) return { work: null, notices: [...problems, ...warnings] };
  if (!next) return { work: null, notices: [{ code: 'no-pictures' }] };
  const draft = withSwap(before, name, next);
  const index = project?.symbols.findIndex((symbol) => symbol.name === name) ?? -1;
  if (!project || index < 0) return { work: { draft, project: null }, notices: warnings };
  const order = { project, index, next, pair: draft.pair, seed: host.newSeed() };
  const laidOut = await host.runTask('swap', order, task);
  return { work: { draft, project: laidOut.project }, notices: [...warnings, ...laidOut.problems] };
}
