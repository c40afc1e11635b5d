import type { StorageProblem, TextStorage } from '../host.js';

/** Storage that lasts as long as the object does. */
function createMemoryStorage(): TextStorage {
  const texts = new Map<string, string>();
  return {
    read: (name) => texts.get(name) ?? null,
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
    list: (folder) => [...texts.keys()].filter((name) => name.startsWith(folder && `${folder}/`)),
    rename(name, newName) {
      texts.set(newName, texts.get(name) ?? '');
      texts.delete(name);
    },
  };
}

/** Puts the items of a backup's text into a storage, as they are. */
export function storeBackup(storage: TextStorage, text: string) {
  const { data } = JSON.parse(text) as { data: { stored: Record<string, string> } };
  for (const [name, item] of Object.entries(data.stored)) storage.write(name, item);
}

/** A host with a clock that the test sets, seeds that count up, and a list of what was reported. */
export function createTestHost(storage = createMemoryStorage()) {
  const clock = { ms: 0 };
  const problems: StorageProblem[] = [];
  let seed = 0;
  return {
    storage,
    clock,
    problems,
    now: () => clock.ms,
    newSeed: () => ++seed,
    report: (problem: StorageProblem) => void problems.push(problem),
  };
}
