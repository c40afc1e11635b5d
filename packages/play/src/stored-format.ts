import type { Format } from './format.js';

/** What stored items are to a player, in the order in which an import lists them. */
export const ITEM_KINDS = [
  'results',
  'boards',
  'reviews',
  'scores',
  'runs',
  'guide',
  'portrait',
  'match',
  'times',
  'seats',
  'deck',
  'lists',
  'lessons',
  'homework',
  'settings',
] as const;

/** One of `ITEM_KINDS`. */
export type ItemKind = (typeof ITEM_KINDS)[number];

/** What `merge` gives for two pieces of work that one value cannot hold. */
export const CONFLICT = Symbol('conflict');

/** A format that is kept on the device, and so may meet a value of its own in an import. */
export interface StoredFormat<Value> extends Format<Value> {
  readonly kind: ItemKind;
  /** Matches every name that such a value is stored under, and none that is set aside. */
  readonly names: RegExp;
  /** Joins this device's value with a file's. Merging the file's in again must change nothing. */
  readonly merge: (mine: Value, theirs: Value) => Value | typeof CONFLICT;
  /**
   * After a conflict, an unused name under which the player will still find the file's value.
   * Where there is none, the player is asked.
   */
  readonly spareName?: (
    theirs: Value,
    isTaken: (name: string) => boolean,
    now: number,
  ) => string | null;
  /** The names of items that make sense only together, and are imported as one. */
  readonly group?: readonly string[];
}

/** Settings merge unless both sides have chosen the same one, and differently. */
export function mergeSettings<Settings extends object>(
  mine: Settings,
  theirs: Settings,
): Settings | typeof CONFLICT {
  const both = { ...theirs, ...mine };
  const agree = (Object.keys(theirs) as (keyof Settings)[]).every(
    (field) => both[field] === theirs[field],
  );
  return agree ? both : CONFLICT;
}
