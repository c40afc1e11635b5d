import * as z from 'zod/mini';
import type { Host } from './host.js';

/** What stored text turned out to be. */
type Reading<Value> = { readonly value: Value } | { readonly fault: 'damaged' | 'newer' };

/** How one kind of value is written as text, and validated when it is read back. */
export interface Format<Value> {
  readonly parse: (text: string) => Reading<Value>;
  readonly stringify: (value: Value) => string;
}

/** One stored value. It never throws, and never overwrites what it could not read. */
export interface Slot<Value> {
  /** The value, or null. Unreadable text is set aside under another name and reported. */
  readonly load: () => Value | null;
  /** Like `load`, but changes and reports nothing. */
  readonly peek: () => Value | null;
  /** False, and reported, when the value could not be stored. */
  readonly save: (value: Value) => boolean;
  readonly clear: () => boolean;
  /** Stores a copy of a value beside this one, under a new name. Returns that name, or null. */
  readonly keepCopy: (value: Value, label: string) => string | null;
}

/** The format `{ "version": n, "data": … }`, with `data` checked against a schema. */
export function jsonFormat<Value>(version: number, schema: z.ZodMiniType<Value>): Format<Value> {
  const envelope = z.object({ version: z.int(), data: z.unknown() });

  function parse(text: string): Reading<Value> {
    try {
      const stored = envelope.parse(JSON.parse(text));
      if (stored.version > version) return { fault: 'newer' };
      return stored.version === version
        ? { value: schema.parse(stored.data) }
        : { fault: 'damaged' };
    } catch {
      return { fault: 'damaged' };
    }
  }

  return { parse, stringify: (data) => JSON.stringify({ version, data }) };
}

/** Keeps one value of a format under a name in the host's storage. */
export function openSlot<Value>(host: Host, name: string, format: Format<Value>): Slot<Value> {
  const { storage } = host;

  /** Such as `save.damaged-2.txt`. */
  function unusedName(label: string): string {
    for (let copy = 1; ; copy++) {
      const candidate = name.replace(/(\.\w+)?$/, `.${label}-${copy}$1`);
      if (storage.read(candidate) === null) return candidate;
    }
  }

  function read(): Value | null {
    const text = storage.read(name);
    if (text === null) return null;
    const reading = format.parse(text);
    if ('value' in reading) return reading.value;

    const keptAs = unusedName(reading.fault);
    storage.rename(name, keptAs);
    host.report({ code: reading.fault, name, keptAs });
    return null;
  }

  function load(): Value | null {
    try {
      return read();
    } catch {
      host.report({ code: 'unreadable', name });
      return null;
    }
  }

  function peek(): Value | null {
    try {
      const text = storage.read(name);
      const reading = text === null ? null : format.parse(text);
      return reading && 'value' in reading ? reading.value : null;
    } catch {
      return null;
    }
  }

  function change(write: () => void): boolean {
    try {
      // Another tab or a newer release may have written here since the last load.
      read();
      write();
      return true;
    } catch {
      host.report({ code: 'unsaved', name });
      return false;
    }
  }

  function keepCopy(value: Value, label: string): string | null {
    let keptAs = null;
    change(() => {
      const copy = unusedName(label);
      storage.write(copy, format.stringify(value));
      keptAs = copy;
    });
    return keptAs;
  }

  return {
    keepCopy,
    load,
    peek,
    save: (value) => change(() => storage.write(name, format.stringify(value))),
    clear: () => change(() => storage.remove(name)),
  };
}
