import { ITEMS, type Texts, type WorkStore } from './work-store.js';

/** Matches the work, what was set aside, and what an earlier import replaced. */
const MAKERS_NAME = /(^|\/)maker-/;

/** Splits a backup into the maker's items and the rest. */
export function splitBackup(backup: Texts): { readonly maker: Texts; readonly rest: Texts } {
  const items = Object.entries(backup);
  return {
    maker: Object.fromEntries(items.filter(([name]) => MAKERS_NAME.test(name))),
    rest: Object.fromEntries(items.filter(([name]) => !MAKERS_NAME.test(name))),
  };
}

/** Stores all the items or none. It keeps those they replace, as `restoreBackup` does, and counts them. */
export async function restoreWork(store: WorkStore, items: Texts, time: number): Promise<number> {
  const changes: Record<string, string | undefined> = { ...items };

  // A project belongs with the draft that it was laid out from, so the two are replaced together.
  const pair = Object.values(ITEMS);
  if (pair.some((name) => name in changes)) for (const name of pair) changes[name] ??= undefined;

  let replaced = 0;
  for (const [name, text] of Object.entries(changes)) {
    const earlier = await store.read(name);
    if (earlier === undefined || earlier === text) continue;
    changes[`replaced/${time}/${name}`] = earlier;
    replaced++;
  }
  if (Object.keys(changes).length > 0) await store.write(changes);
  return replaced;
}
