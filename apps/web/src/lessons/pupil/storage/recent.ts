import { jsonFormat, openSlot, type Host } from '@sprout-arcade/play';
import * as z from 'zod/mini';

/** A stored list that keeps only its latest items. */
interface Recent<Item> {
  /** The latest item that passes a test. */
  readonly find: (test: (item: Item) => boolean) => Item | null;
  /** Adds an item, in place of any that it `replaces`. */
  readonly put: (item: Item, replaces: (item: Item) => boolean) => void;
  readonly remove: (test: (item: Item) => boolean) => void;
}

/** Opens a list of at most `most` items. It is read afresh each time, since tabs share it. */
export function openRecent<Item>(
  host: Host,
  name: string,
  schema: z.ZodMiniType<Item>,
  most: number,
): Recent<Item> {
  const slot = openSlot(host, name, jsonFormat(z.array(schema)));
  const without = (test: (item: Item) => boolean): Item[] =>
    (slot.load() ?? []).filter((item) => !test(item));
  return {
    find: (test) => slot.load()?.findLast(test) ?? null,
    put: (item, replaces) => void slot.save([...without(replaces), item].slice(-most)),
    remove: (test) => void slot.save(without(test)),
  };
}
