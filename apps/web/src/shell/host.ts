import { createStore, type Host, type StorageProblem } from '@sprout-arcade/play';
import { protectIfProgress } from './persistence.js';

const PREFIX = 'sprout-arcade/';

/** The storage problem that was reported last. */
const [storageProblem, setStorageProblem] = createStore<StorageProblem | null>(null);
export { storageProblem };

/** The items under a prefix in `localStorage` or `sessionStorage`. Where one is blocked, naming it throws. */
export function openStorage(area: () => Storage, prefix: string): Host['storage'] {
  return {
    read: (name) => area().getItem(prefix + name),
    write: (name, text) => area().setItem(prefix + name, text),
    remove: (name) => area().removeItem(prefix + name),
    list: (folder) =>
      Object.keys(area())
        .filter((key) => key.startsWith(prefix + (folder && `${folder}/`)))
        .map((key) => key.slice(prefix.length)),
    rename(name, newName) {
      area().setItem(prefix + newName, area().getItem(prefix + name) ?? '');
      area().removeItem(prefix + name);
    },
  };
}

const storage = openStorage(() => localStorage, PREFIX);

/** The browser, as controllers see it. It needs nothing that plain HTTP withholds. */
export const host: Host = {
  storage: {
    ...storage,
    write(name, text) {
      storage.write(name, text);
      protectIfProgress(name);
    },
  },
  now: () => Date.now(),
  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  // Controllers load while React renders, when no other component may be updated.
  report: (problem) => queueMicrotask(() => setStorageProblem(problem)),
};
