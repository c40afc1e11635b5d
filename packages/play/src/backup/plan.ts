import { unusedName } from '../set-aside.js';
import { CONFLICT, type ItemKind } from '../stored-format.js';
import type { Exported, Texts } from './file.js';
import type { AnyFormat } from './formats.js';

/** What an import does with one item. Of these, only `replaced` loses anything. */
export type Outcome = 'added' | 'merged' | 'apart' | 'conflict' | 'unreadable' | 'replaced';

/** One item's outcome. An item of no known format is `unknown`. */
export interface ImportNote {
  readonly kind: ItemKind | 'unknown';
  readonly outcome: Outcome;
}

/** New texts by name. An undefined one removes its item. */
export type Changes = Readonly<Record<string, string | undefined>>;

/** What an import would write, and what the player is to be told. */
export interface ImportPlan {
  readonly changes: Changes;
  readonly notes: readonly ImportNote[];
}

/** What the player has asked to give up: everything, or this device's side of one kind's conflicts. */
export type Replacement = ItemKind | 'everything';

interface PlanOptions {
  readonly formats: readonly AnyFormat[];
  readonly now: number;
  readonly replace?: Replacement | undefined;
}

/** Reading a value back puts its fields in its schema's order, so equal values give equal texts. */
function isSame(format: AnyFormat, a: unknown, b: unknown): boolean {
  const canonical = (value: unknown): string =>
    JSON.stringify(format.parse(format.stringify(value)));
  return a === b || canonical(a) === canonical(b);
}

/** Whether some item, under any name, has all that a value would bring. */
function isHeld(texts: ReadonlyMap<string, string>, format: AnyFormat, value: unknown): boolean {
  return [...texts].some(([name, text]) => {
    const other = format.names.test(name) ? format.parse(text) : null;
    return other && 'value' in other && format.merge(other.value, value) === other.value;
  });
}

/** Works out an import without storing anything, so that the player can be asked first. */
export function planImport(stored: Texts, file: Exported, options: PlanOptions): ImportPlan {
  const { formats, now, replace } = options;
  const texts = new Map(Object.entries(stored));
  const theirTexts = new Map(Object.entries(file.stored));
  const notes: ImportNote[] = [];
  /** Conflicts wait until the rest is in, so that no spare name is one that the file uses. */
  const conflicts: (() => void)[] = [];
  /** The names in groups that have been dealt with. */
  const settled = new Set<string>();
  const isTaken = (name: string): boolean => texts.has(name) || theirTexts.has(name);
  const note = ({ kind }: Pick<ImportNote, 'kind'>, outcome: Outcome): void =>
    void notes.push({ kind, outcome });

  /** Keeps a text that cannot be merged under a name of its own, unless that has been done before. */
  function setAside(name: string, text: string, label: string): boolean {
    const stem = name.replace(/\.\w+$/, `.${label}-`);
    if ([...texts].some(([other, held]) => other.startsWith(stem) && held === text)) return false;
    texts.set(unusedName(name, label, isTaken), text);
    return true;
  }

  function takeTheirs(format: AnyFormat, name: string, outcome: Outcome): void {
    for (const member of format.group ?? [name]) {
      const text = theirTexts.get(member);
      if (text === undefined) texts.delete(member);
      else texts.set(member, text);
    }
    note(format, outcome);
  }

  /** This device's value. Text that cannot be read is set aside, as a game would do. */
  function readMine(format: AnyFormat, name: string): { readonly value: unknown } | null {
    const text = texts.get(name);
    if (text === undefined) return null;
    const reading = format.parse(text);
    if ('value' in reading) return reading;
    setAside(name, text, reading.fault);
    texts.delete(name);
    return null;
  }

  function settleConflict(format: AnyFormat, name: string, theirs: unknown): void {
    if (format.spareName && isHeld(texts, format, theirs)) return;
    const spare = format.spareName?.(theirs, isTaken, now);
    if (spare) {
      texts.set(spare, format.stringify(theirs));
      note(format, 'apart');
    } else if (replace === format.kind) takeTheirs(format, name, 'replaced');
    else note(format, 'conflict');
  }

  function merge(format: AnyFormat, name: string, theirs: unknown): void {
    const mine = readMine(format, name);
    if (!(format.group ?? [name]).some((member) => texts.has(member))) {
      takeTheirs(format, name, 'added');
      return;
    }
    const isComparable = mine !== null && !format.group;
    if (isComparable && isSame(format, mine.value, theirs)) return;
    if (replace === 'everything') {
      takeTheirs(format, name, 'replaced');
      return;
    }
    const merged = mine ? format.merge(mine.value, theirs) : CONFLICT;
    if (merged === CONFLICT) {
      conflicts.push(() => settleConflict(format, name, theirs));
    } else if (!isSame(format, mine?.value, merged)) {
      texts.set(name, format.stringify(merged));
      note(format, 'merged');
    }
  }

  function importItem(name: string, text: string): void {
    const format = formats.find(({ names }) => names.test(name));
    const members = format?.group ?? [name];
    if (settled.has(name) || members.every((each) => texts.get(each) === theirTexts.get(each)))
      return;
    if (!format) {
      const isNew = texts.has(name) ? setAside(name, text, 'imported') : texts.set(name, text);
      if (isNew) note({ kind: 'unknown' }, 'added');
      return;
    }
    for (const member of members) settled.add(member);
    const reading = format.parse(text);
    if ('value' in reading) {
      merge(format, name, reading.value);
      return;
    }
    for (const member of members) {
      const held = theirTexts.get(member);
      if (held !== undefined) setAside(member, held, reading.fault);
    }
    note(format, 'unreadable');
  }

  /** Removes an item that the file lacks. What no game reads may not be ours, and so stays. */
  function removeIfAbsent(name: string): void {
    const format = formats.find(({ names }) => names.test(name));
    const text = texts.get(name);
    if (!format || text === undefined || file.kinds?.includes(format.kind) === false) return;
    if ((format.group ?? [name]).some((member) => theirTexts.has(member))) return;
    // A merge may have put the file's own item under a spare name, and losing that loses nothing.
    const mine = format.spareName ? format.parse(text) : null;
    if (mine && 'value' in mine && isHeld(theirTexts, format, mine.value)) texts.delete(name);
    else takeTheirs(format, name, 'replaced');
  }

  for (const [name, text] of theirTexts) importItem(name, text);
  for (const settle of conflicts) settle();
  if (replace === 'everything') Object.keys(stored).forEach(removeIfAbsent);

  const names = [...new Set([...Object.keys(stored), ...texts.keys()])];
  const changed = names.filter((name) => texts.get(name) !== stored[name]);
  return { changes: Object.fromEntries(changed.map((name) => [name, texts.get(name)])), notes };
}
