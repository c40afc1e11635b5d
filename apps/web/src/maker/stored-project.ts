// Other pages read the maker's project through this file, so it loads the engine only on demand.
import type { Face } from '@sprout-arcade/dobble-print/maker';
import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';

/** The project file's text, and the maker's draft from which it was laid out. */
export type Shelf = 'project' | 'draft';

/** A home-made deck as a game needs it. */
export interface PlayableDeck {
  readonly title: string;
  /** Each card's symbols, as positions in `symbols`. */
  readonly cards: readonly (readonly number[])[];
  /** Each SVG is square, with its ink in the inner circle. Only a pair has a `wordSvg`. */
  readonly symbols: readonly { name: string; svg: string; wordSvg?: string }[];
  /** Which form each entry of `cards` takes on its card. */
  readonly faces: readonly (readonly Face[])[];
}

let database: UseStore | undefined;
const open = (): UseStore => (database ??= createStore('sprout-arcade', 'maker'));

/** A project that storage refused. It can still be played until the tab closes. */
let unsaved: string | undefined;

/** Whatever is stored on a shelf, unchecked. It rejects if storage is blocked. */
export async function readShelf(shelf: Shelf): Promise<unknown> {
  return get(shelf, open());
}

/** Stores all the entries or none. An undefined value removes its entry. */
export async function writeShelves(entries: Readonly<Record<string, unknown>>): Promise<void> {
  await open()('readwrite', (store) => {
    for (const [name, value] of Object.entries(entries)) {
      if (value === undefined) store.delete(name);
      else store.put(value, name);
    }
    return promisifyRequest(store.transaction);
  });
}

/** Holds a project for `loadHomeMadeDeck` in place of the stored one, or with nothing, stops. */
export function holdUnsaved(text?: string): void {
  unsaved = text;
}

/** The project file's text, or null if there is none. It rejects if storage is blocked. */
export async function readStoredProject(): Promise<string | null> {
  const text = await readShelf('project');
  return typeof text === 'string' ? text : null;
}

/** Makes a project file's text the one that the maker opens. A copy of other work is kept. */
export async function writeStoredProject(text: string): Promise<void> {
  const [project, draft] = await Promise.all([readShelf('project'), readShelf('draft')]);
  if (project === text) return;
  await writeShelves({
    project: text,
    draft: undefined,
    'project.replaced': project,
    'draft.replaced': draft,
  });
  holdUnsaved();
}

/** The maker's deck, or null if there is none that can be read. */
export async function loadHomeMadeDeck(): Promise<PlayableDeck | null> {
  try {
    const text = unsaved ?? (await readStoredProject());
    if (text === null) return null;
    const [{ artworkSvg }, { readProject }] = await Promise.all([
      import('@sprout-arcade/dobble-print'),
      import('@sprout-arcade/dobble-print/maker'),
    ]);
    const { print, symbols, cards } = readProject(text);
    return {
      title: print.title,
      cards: cards.map((card) => card.map(({ symbol }) => symbol)),
      faces: cards.map((card) => card.map(({ face }) => face)),
      symbols: symbols.map(({ name, picture, word }) => {
        const [svg = '', wordSvg] = [picture, word].flatMap((art) => (art ? artworkSvg(art) : []));
        return { name, svg, wordSvg };
      }),
    };
  } catch {
    // The maker reports what is wrong, and sets it aside, when it is next opened.
    return null;
  }
}
