// The maker's work is too large for `localStorage`, so it is kept as named texts in IndexedDB.
import { createWorkStore } from '@sprout-arcade/maker/storage';
import { createStore, entries, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';

/**
 * In a private window Chrome refuses a value of over 133 MB, and one letter outside Latin-1 makes
 * a whole string count double. A text that could reach that is stored as UTF-8.
 */
const LONGEST_STRING = 60_000_000;

type Stored = string | Uint8Array;

const encode = (text: string): Stored =>
  text.length > LONGEST_STRING ? new TextEncoder().encode(text) : text;
const decode = (value: Stored): string =>
  typeof value === 'string' ? value : new TextDecoder().decode(value);
const decodeFound = (value: Stored | undefined): string | undefined => value && decode(value);

let database: UseStore | undefined;
const open = (): UseStore => (database ??= createStore('sprout-arcade', 'maker'));

/** The stored work. The maker, One Match and the backup share it, so each sees what is unsaved. */
export const workStore = createWorkStore({
  read: async (name) => decodeFound(await get<Stored>(name, open())),
  readAll: async () => {
    const items = await entries<string, Stored>(open());
    return Object.fromEntries(items.map(([name, value]) => [name, decode(value)]));
  },
  names: async () => keys<string>(open()),
  write: async (changes, mayReplace) =>
    open()('readwrite', async (store) => {
      const read = async (name: string) =>
        [name, decodeFound(await promisifyRequest<Stored | undefined>(store.get(name)))] as const;
      if (mayReplace) {
        const stored = await Promise.all(Object.keys(changes).map(read));
        if (!mayReplace(Object.fromEntries(stored))) return false;
      }
      for (const [name, text] of Object.entries(changes)) {
        if (text === undefined) store.delete(name);
        else store.put(encode(text), name);
      }
      await promisifyRequest(store.transaction);
      return true;
    }),
});
