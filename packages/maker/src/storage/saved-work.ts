import { readOrSetAside, type Format } from '@sprout-arcade/play';
import { loadBuiltIns } from '../control/built-ins.js';
import { draftOf, newDraft, type Work } from '../control/draft.js';
import type { MakerHost } from '../control/host.js';
import { draftFormat } from './draft-format.js';
import { projectFormat } from './project-format.js';
import { ITEMS } from './work-store.js';

/** The work that was found, and how to store each later state of it. */
export interface SavedWork {
  readonly work: Work;
  readonly save: (work: Work) => void;
}

/** What the user's storage problems are reported under. */
const NAME = 'maker';

/** Reads one item. One that cannot be understood is set aside, and reported. */
async function load<Value>(
  { store, report }: MakerHost,
  name: string,
  format: Format<Value>,
): Promise<Value | null> {
  const [text, names] = await Promise.all([store.read(name), store.names()]);
  if (text === undefined) return null;
  const outcome = readOrSetAside(name, text, format, (other) => names.includes(other));
  if ('value' in outcome) return outcome.value;
  await store.write({ [outcome.keptAs]: text, [name]: undefined });
  report({ ...outcome, name: NAME });
  return null;
}

/** Opens the work of the last visit, or else the classic deck. Blocked storage does not stop it. */
export async function openSavedWork(host: MakerHost): Promise<SavedWork> {
  const { store } = host;
  const found = await Promise.all([
    load(host, ITEMS.draft, draftFormat),
    load(host, ITEMS.project, projectFormat),
  ]).catch(() => host.report({ code: 'unreadable', name: NAME }));

  function save({ draft, project }: Work): void {
    const texts = {
      [ITEMS.draft]: draftFormat.stringify(draft),
      [ITEMS.project]: project ? projectFormat.stringify(project) : undefined,
    };
    // What could not be read must not be written over.
    if (!found) {
      store.holdUnsaved(texts);
      return;
    }
    store.write(texts).catch(() => {
      store.holdUnsaved(texts);
      host.report({ code: 'unsaved', name: NAME });
    });
  }

  const [draft = null, project = null] = found ?? [];
  if (draft) return { work: { draft, project }, save };
  const classic = await loadBuiltIns('classic', host.language());
  return {
    work: { draft: project ? draftOf(project, classic) : newDraft(classic), project },
    save,
  };
}
