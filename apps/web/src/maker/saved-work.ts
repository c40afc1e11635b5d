import { PrintError, readProject, writeProject } from '@sprout-arcade/dobble-print/maker';
import { host } from '../shell/host.js';
import { preferences } from '../shell/preferences.js';
import { draftOf, newDraft, type Work } from './draft.js';
import { holdUnsaved, readShelf, SHELVES, writeShelves } from './shelves.js';
import { loadStock } from './stock.js';
import { readDraft, writeDraft } from './stored-draft.js';

/** The work that was found, and how to keep what becomes of it. */
export interface SavedWork {
  readonly work: Work;
  readonly save: (work: Work) => void;
}

const NAME = 'maker';

/** Reads one shelf. What cannot be understood is moved aside, and reported. */
async function take<Value>(shelf: string, read: (text: string) => Value): Promise<Value | null> {
  const text = await readShelf(shelf);
  try {
    return text === undefined ? null : read(text);
  } catch (error) {
    const isNewer = error instanceof PrintError && error.problem.code === 'project-newer';
    const code = isNewer ? 'newer' : 'damaged';
    const keptAs = shelf.replace('.', `.${code}-${host.now()}.`);
    await writeShelves({ [keptAs]: text, [shelf]: undefined });
    host.report({ code, name: NAME, keptAs });
    return null;
  }
}

/** Opens the work of the last visit, or else the classic deck. Blocked storage does not stop it. */
export async function openSavedWork(): Promise<SavedWork> {
  const found = await Promise.all([
    take(SHELVES.draft, readDraft),
    take(SHELVES.project, readProject),
  ]).catch(() => host.report({ code: 'unreadable', name: NAME }));

  function save({ draft, project }: Work): void {
    const texts = {
      [SHELVES.draft]: writeDraft(draft),
      [SHELVES.project]: project ? writeProject(project) : undefined,
    };
    // What could not be read must not be written over.
    if (!found) {
      holdUnsaved(texts);
      return;
    }
    writeShelves(texts).catch(() => {
      holdUnsaved(texts);
      host.report({ code: 'unsaved', name: NAME });
    });
  }

  const [draft = null, project = null] = found ?? [];
  if (draft) return { work: { draft, project }, save };
  const stock = await loadStock('classic', preferences.getState().language);
  return { work: { draft: project ? draftOf(project, stock) : newDraft(stock), project }, save };
}
