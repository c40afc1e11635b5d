// The maker's work is too large for `localStorage`, so it is kept as named texts in IndexedDB.
import { createStore, entries, get, promisifyRequest, type UseStore } from 'idb-keyval';

/** The shelves in use, named as they are in a backup. Others hold what was set aside. */
export const SHELVES = { project: 'maker-project.deck.json', draft: 'maker-draft.json' } as const;

const MAKERS_NAME = /(^|\/)maker-/;

type Texts = Readonly<Record<string, string>>;
type Changes = Record<string, string | undefined>;

let database: UseStore | undefined;
const open = (): UseStore => (database ??= createStore('sprout-arcade', 'maker'));

/** What storage refused. It can still be played, or exported, until the tab closes. */
let unsaved: Changes = {};

/** The text on a shelf, unchecked. It rejects if storage is blocked. */
export async function readShelf(name: string): Promise<string | undefined> {
  return get<string>(name, open());
}

/** The same, unless this tab has a later text that could not be stored. */
export async function readLatest(name: string): Promise<string | undefined> {
  return name in unsaved ? unsaved[name] : readShelf(name);
}

/** Stores all the changes or none. An undefined text clears its shelf. */
export async function writeShelves(changes: Readonly<Changes>): Promise<void> {
  await open()('readwrite', (store) => {
    for (const [name, text] of Object.entries(changes)) {
      if (text === undefined) store.delete(name);
      else store.put(text, name);
    }
    return promisifyRequest(store.transaction);
  });
  unsaved = {};
}

/** Holds work that could not be stored, in place of what is, until a write succeeds. */
export function holdUnsaved(changes: Readonly<Changes>): void {
  unsaved = changes;
}

/** Every shelf, for a backup. It rejects if storage is blocked. */
export async function exportShelves(): Promise<Texts> {
  const all = { ...Object.fromEntries(await entries<string, string>(open())), ...unsaved };
  return Object.fromEntries(
    Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/** Parts a backup into the items that belong on the shelves, and the rest. */
export function sortBackup(backup: Texts): { readonly shelves: Texts; readonly rest: Texts } {
  const items = Object.entries(backup);
  return {
    shelves: Object.fromEntries(items.filter(([name]) => MAKERS_NAME.test(name))),
    rest: Object.fromEntries(items.filter(([name]) => !MAKERS_NAME.test(name))),
  };
}

/** Stores all the items or none. It keeps those they replace, as `restoreBackup` does, and counts them. */
export async function importShelves(shelves: Texts, time: number): Promise<number> {
  const changes: Changes = { ...shelves };

  // A project belongs with the draft that it was laid out from, so the two are replaced together.
  const pair = Object.values(SHELVES);
  if (pair.some((name) => name in changes)) for (const name of pair) changes[name] ??= undefined;

  let replaced = 0;
  for (const [name, text] of Object.entries(changes)) {
    const earlier = await readShelf(name);
    if (earlier === undefined || earlier === text) continue;
    changes[`replaced/${time}/${name}`] = earlier;
    replaced++;
  }
  if (Object.keys(changes).length > 0) await writeShelves(changes);
  return replaced;
}
