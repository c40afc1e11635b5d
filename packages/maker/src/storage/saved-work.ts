import { readOrSetAside, type Format } from '@sprout-arcade/play';
import { loadBuiltIns } from '../control/built-ins.js';
import { newDraft, type Work } from '../control/draft.js';
import type { MakerHost } from '../control/host.js';
import { draftOf } from '../control/project-draft.js';
import { draftFormat } from './draft-format.js';
import { projectFormat } from './project-format.js';
import { ITEMS, type Changes } from './work-store.js';

/** Work that another tab or an import has stored, and what became of this tab's last change. */
export interface NewerWork {
  readonly work: Work;
  /** `outdated` if it was made to work that had been replaced, and `unsaved` if storage refused it. */
  readonly lastChange: 'saved' | 'outdated' | 'unsaved';
}

/** The work that was found, and how to store each later state of it. */
export interface SavedWork {
  readonly work: Work;
  /** Stores the work, unless newer work is there. The listener is then given that instead. */
  readonly save: (work: Work) => void;
  /** Gives the listener any newer work. */
  readonly refresh: () => Promise<void>;
  readonly listen: (listener: (newer: NewerWork) => void) => void;
}

/** What the user's storage problems are reported under. */
const NAME = 'maker';

const NAMES = Object.values(ITEMS);

/** The stored texts of the work. */
async function readTexts({ store }: MakerHost): Promise<Changes> {
  const read = async (name: string) => [name, await store.read(name)] as const;
  return Object.fromEntries(await Promise.all(NAMES.map(read)));
}

const isSame = (a: Changes, b: Changes): boolean => NAMES.every((name) => a[name] === b[name]);

async function classicWork(host: MakerHost, project: Work['project']): Promise<Work> {
  const language = host.language();
  if (project) return { draft: await draftOf(project, language), project };
  return { draft: newDraft(await loadBuiltIns('classic', language), language), project };
}

/** The work in some texts, and those that remain once any that cannot be understood is set aside. */
async function parse(host: MakerHost, stored: Changes): Promise<{ work: Work; texts: Changes }> {
  const names = await host.store.names();
  const texts = { ...stored };

  async function load<Value>(name: string, format: Format<Value>): Promise<Value | null> {
    const text = stored[name];
    if (text === undefined) return null;
    const outcome = readOrSetAside(name, text, format, (other) => names.includes(other));
    if ('value' in outcome) return outcome.value;
    await host.store.write({ [outcome.keptAs]: text, [name]: undefined });
    texts[name] = undefined;
    host.report({ ...outcome, name: NAME });
    return null;
  }

  const draft = await load(ITEMS.draft, draftFormat);
  const project = await load(ITEMS.project, projectFormat);
  return { work: draft ? { draft, project } : await classicWork(host, project), texts };
}

/** Opens the work of the last visit, or else the classic deck. Blocked storage does not stop it. */
export async function openSavedWork(host: MakerHost): Promise<SavedWork> {
  const { store } = host;
  const found = await readTexts(host)
    .then((texts) => parse(host, texts))
    .catch(() => host.report({ code: 'unreadable', name: NAME }));
  /** What this tab last knew to be stored, then each of its writes since. Anything else is newer. */
  let known = found ? [found.texts] : [];
  /** Counts the times that newer work was taken up. A write from before one of them is dropped. */
  let catchUps = 0;
  let isUnsaved = false;
  let listener: ((newer: NewerWork) => void) | undefined;

  async function catchUp(): Promise<void> {
    const [knownBefore, catchUpsBefore] = [known, catchUps];
    const stored = await readTexts(host);
    if ([...knownBefore, ...known].some((texts) => isSame(texts, stored))) return;
    const { work, texts } = await parse(host, stored);
    if (catchUps !== catchUpsBefore) return;
    const ifStored = known.length > 1 ? 'outdated' : 'saved';
    const lastChange = isUnsaved ? 'unsaved' : ifStored;
    [known, isUnsaved] = [[texts], false];
    catchUps++;
    store.holdUnsaved({});
    listener?.({ work, lastChange });
  }

  async function refresh(): Promise<void> {
    if (found) await catchUp().catch(() => host.report({ code: 'unreadable', name: NAME }));
  }

  async function write(texts: Changes): Promise<void> {
    const catchUpsBefore = catchUps;
    const isKnown = (stored: Changes): boolean =>
      catchUps === catchUpsBefore && known.some((each) => isSame(each, stored));
    known = [...known, texts];
    try {
      if (await store.write(texts, isKnown)) {
        if (known.includes(texts)) known = known.slice(known.indexOf(texts));
        isUnsaved = false;
      } else {
        await refresh();
      }
    } catch {
      known = known.filter((each) => each !== texts);
      isUnsaved = true;
      store.holdUnsaved(texts);
      host.report({ code: 'unsaved', name: NAME });
    }
  }

  function save({ draft, project }: Work): void {
    const texts = {
      [ITEMS.draft]: draftFormat.stringify(draft),
      [ITEMS.project]: project ? projectFormat.stringify(project) : undefined,
    };
    // What could not be read must not be written over.
    if (found) void write(texts);
    else store.holdUnsaved(texts);
  }

  return {
    work: found?.work ?? (await classicWork(host, null)),
    save,
    refresh,
    listen: (next) => void (listener = next),
  };
}
