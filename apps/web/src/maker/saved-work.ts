import { loadPictureSet, type PictureSetId } from '@sprout-arcade/dobble-print';
import {
  builtInSymbols,
  PrintError,
  readMaterials,
  readProject,
  writeProject,
  type DeckSymbol,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import { pictureName } from '@sprout-arcade/play/dobble';
import { DRAFT_VERSION, storedDraftSchema } from '@sprout-arcade/play/maker';
import { host } from '../shell/host.js';
import { preferences } from '../shell/theme.js';
import { draftOf, newDraft, type Draft } from './draft.js';
import { holdUnsaved, readShelf, writeShelves, type Shelf } from './stored-project.js';

/** A draft, and its cards once they are laid out. */
export interface Work {
  readonly draft: Draft;
  readonly project: Project | null;
}

/** The work that was found, and how to keep what becomes of it. */
export interface SavedWork {
  readonly work: Work;
  readonly save: (work: Work) => void;
}

const NAME = 'maker';

/** A built-in set as symbols, named in the page's language. */
export async function loadStock(set: PictureSetId): Promise<DeckSymbol[]> {
  const { pictures } = await loadPictureSet(set);
  const { language } = preferences.getState();
  return builtInSymbols(pictures.map((each) => ({ ...each, name: pictureName(each, language) })));
}

function storedDraft({ own, stock, card, print, ...choices }: Draft): unknown {
  const materials = { card, print, symbols: [...own, ...stock] };
  return { version: DRAFT_VERSION, choices, ownCount: own.length, materials };
}

function readDraft(stored: unknown): Draft {
  const { version, choices, ownCount, materials } = storedDraftSchema.parse(stored);
  if (version > DRAFT_VERSION) throw new PrintError('project-newer', { version });
  const { card, print, symbols } = readMaterials(materials);
  return {
    ...choices,
    card,
    print,
    own: symbols.slice(0, ownCount),
    stock: symbols.slice(ownCount),
  };
}

/** Reads one shelf. What cannot be understood is moved aside, and reported. */
async function take<Value>(shelf: Shelf, read: (stored: unknown) => Value): Promise<Value | null> {
  const stored = await readShelf(shelf);
  try {
    return stored === undefined ? null : read(stored);
  } catch (error) {
    const isNewer = error instanceof PrintError && error.problem.code === 'project-newer';
    const code = isNewer ? 'newer' : 'damaged';
    const keptAs = `${shelf}.${code}-${host.now()}`;
    await writeShelves({ [keptAs]: stored, [shelf]: undefined });
    host.report({ code, name: NAME, keptAs });
    return null;
  }
}

/** Opens the work of the last visit, or else the classic deck. Blocked storage does not stop it. */
export async function openSavedWork(): Promise<SavedWork> {
  const found = await Promise.all([
    take('draft', readDraft),
    take('project', (stored) => readProject(String(stored))),
  ]).catch(() => host.report({ code: 'unreadable', name: NAME }));

  function save({ draft, project }: Work): void {
    const text = project ? writeProject(project) : undefined;
    holdUnsaved(text);
    // What could not be read must not be written over.
    if (!found) return;
    writeShelves({ draft: storedDraft(draft), project: text }).then(
      () => holdUnsaved(),
      () => host.report({ code: 'unsaved', name: NAME }),
    );
  }

  const [draft = null, project = null] = found ?? [];
  if (draft) return { work: { draft, project }, save };
  const stock = await loadStock('classic');
  return { work: { draft: project ? draftOf(project, stock) : newDraft(stock), project }, save };
}
