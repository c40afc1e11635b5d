import { createStore, openSlot, type Host, type Store } from '@sprout-arcade/play';
import type { FolderFormat } from './formats.js';

/** Stored items by their ids, the one that was changed last first. */
export interface Collection<Value> extends Store<ReadonlyMap<string, Value>> {
  readonly put: (id: string, value: Omit<Value, 'changedAt'>) => void;
  readonly remove: (id: string) => void;
  /** Takes up what another tab or an import has stored. */
  readonly refresh: () => void;
}

/** The items of one folder. Where storage fails, they last for this visit. */
export function openCollection<Value extends { readonly changedAt: number }>(
  host: Host,
  format: FolderFormat<Value>,
): Collection<Value> {
  const { folder } = format;
  const slotOf = (id: string): ReturnType<typeof openSlot<Value>> =>
    openSlot(host, `${folder}/${id}.json`, format);
  /** What storage has refused. It outranks what storage holds. */
  const unsaved = new Map<string, Value>();
  const [store, setState] = createStore<ReadonlyMap<string, Value>>(new Map());

  function storedIds(): string[] {
    try {
      const names = host.storage.list(folder).filter((name) => format.names.test(name));
      return names.map((name) => name.slice(folder.length + 1, -'.json'.length));
    } catch {
      // Storage is blocked, which is reported when something is saved.
      return [];
    }
  }

  function show(items: Iterable<readonly [string, Value]>): void {
    setState(new Map([...new Map(items)].sort(([, a], [, b]) => b.changedAt - a.changedAt)));
  }

  function refresh(): void {
    const stored = storedIds().flatMap((id) => {
      const value = slotOf(id).load();
      return value ? [[id, value] as const] : [];
    });
    show([...stored, ...unsaved]);
  }

  refresh();
  return {
    ...store,
    refresh,
    put(id, fields) {
      const value = { ...fields, changedAt: host.now() } as Value;
      if (slotOf(id).save(value)) unsaved.delete(id);
      else unsaved.set(id, value);
      show([...store.getState(), [id, value]]);
    },
    remove(id) {
      unsaved.delete(id);
      slotOf(id).clear();
      refresh();
    },
  };
}
