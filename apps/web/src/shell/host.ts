import { createStore, type Host, type StorageProblem } from '@sprout-arcade/play';
import { protectIfProgress } from './persistence.js';

const PREFIX = 'sprout-arcade/';

/** The storage problem that was reported last. */
const [storageProblem, setStorageProblem] = createStore<StorageProblem | null>(null);
export { storageProblem };

/** The browser, as controllers see it. It needs nothing that plain HTTP withholds. */
export const host: Host = {
  storage: {
    read: (name) => localStorage.getItem(PREFIX + name),
    write(name, text) {
      localStorage.setItem(PREFIX + name, text);
      protectIfProgress(name);
    },
    remove: (name) => localStorage.removeItem(PREFIX + name),
    list: (folder) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX + (folder && `${folder}/`)))
        .map((key) => key.slice(PREFIX.length)),
    rename(name, newName) {
      localStorage.setItem(PREFIX + newName, localStorage.getItem(PREFIX + name) ?? '');
      localStorage.removeItem(PREFIX + name);
    },
  },
  now: () => Date.now(),
  newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  // Controllers load while React renders, when no other component may be updated.
  report: (problem) => queueMicrotask(() => setStorageProblem(problem)),
};
