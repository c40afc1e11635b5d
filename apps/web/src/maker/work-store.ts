// The maker's work is too large for `localStorage`, so it is kept as named texts in IndexedDB.
import { createWorkStore } from '@sprout-arcade/maker/storage';
import { createStore, entries, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';

let database: UseStore | undefined;
const open = (): UseStore => (database ??= createStore('sprout-arcade', 'maker'));

/** The stored work. The maker, One Match and the backup share it, so each sees what is unsaved. */
export const workStore = createWorkStore({
  read: async (name) => get<string>(name, open()),
  readAll: async () => Object.fromEntries(await entries<string, string>(open())),
  names: async () => keys<string>(open()),
  write: async (changes, mayReplace) =>
    open()('readwrite', async (store) => {
      const read = async (name: string) =>
        [name, await promisifyRequest<string | undefined>(store.get(name))] as const;
      if (mayReplace) {
        const stored = await Promise.all(Object.keys(changes).map(read));
        if (!mayReplace(Object.fromEntries(stored))) return false;
      }
      for (const [name, text] of Object.entries(changes)) {
        if (text === undefined) store.delete(name);
        else store.put(text, name);
      }
      await promisifyRequest(store.transaction);
      return true;
    }),
});
