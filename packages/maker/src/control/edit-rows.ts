import type { DeckSymbol, TaskOptions } from '@sprout-arcade/dobble-print/maker';
import { makesFalseMatch, planOf, withOwn, type Work } from './draft.js';
import type { MakerHost } from './host.js';
import { rowKey, rowOf, type Row } from './rows.js';
import { swapSymbols, type Replacement, type Swapped } from './swap.js';

/** What was changed in the table of the user's symbols. */
export interface TableEdits {
  /** New rows for symbols, by name. A blank row removes its symbol. */
  readonly changed: ReadonlyMap<string, Row>;
  readonly added: readonly Row[];
}

/** The edits as swaps, if each puts one symbol in another's place and affects no other. */
function asReplacements(
  { draft }: Work,
  own: readonly DeckSymbol[],
  { changed }: TableEdits,
): Replacement[] | undefined {
  if (own.length !== draft.own.length) return undefined;
  const plan = planOf(draft);
  const replacements: Replacement[] = [];
  for (const [at, old] of draft.own.entries()) {
    const [next, row] = [own[at], changed.get(old.name)];
    if (!next || rowKey(rowOf(next)) !== rowKey(row ?? rowOf(old))) return undefined;
    if (row && makesFalseMatch(plan, old.name, next)) return undefined;
    if (row) replacements.push({ name: old.name, next });
  }
  const after = planOf({ ...draft, own });
  return after.alike.length === plan.alike.length ? replacements : undefined;
}

/**
 * The work after some edits, which are made together or not at all. Cards stay where they can, and
 * rows keep their order.
 */
export async function editRows(
  host: MakerHost,
  work: Work,
  edits: TableEdits,
  task: TaskOptions,
): Promise<Swapped> {
  const { draft } = work;
  const { changed, added } = edits;
  const kept = draft.own.filter(({ name }) => !changed.has(name));
  const rows = [...changed.values(), ...added];
  const { symbols, problems } = await host.runTask('rows', { symbols: kept, rows }, task);
  if (problems.length > 0) return { work: null, notices: problems };

  const order = draft.own.map((symbol) => rowKey(changed.get(symbol.name) ?? rowOf(symbol)));
  const placed = symbols.map((symbol) => {
    const at = order.indexOf(rowKey(rowOf(symbol)));
    return { symbol, at: at < 0 ? order.length : at };
  });
  const own = placed.sort((a, b) => a.at - b.at).map(({ symbol }) => symbol);
  const replacements = asReplacements(work, own, edits);
  if (replacements) return swapSymbols(host, work, replacements, task);
  return { work: { draft: withOwn(draft, own), project: null }, notices: [] };
}
