import type { Format } from './format.js';
import type { Host } from './host.js';
import { readOrSetAside } from './set-aside.js';

/** One stored value. It never throws, and never overwrites what it could not read. */
export interface Slot<Value> {
  /** The value, or null. Unreadable text is set aside under another name and reported. */
  readonly load: () => Value | null;
  /** Like `load`, but changes and reports nothing. */
  readonly peek: () => Value | null;
  /** False, and reported, when the value could not be stored. */
  readonly save: (value: Value) => boolean;
  readonly clear: () => boolean;
  /**
   * Whether another tab, terminal or import has changed the value since it was last loaded, saved
   * or marked as seen here. Whoever holds a copy asks before each action, and catches up first.
   */
  readonly isOutdated: () => boolean;
  /** Takes whatever is stored now as known, without reading its value. */
  readonly markSeen: () => void;
}

/** Keeps one value of a format under a name in the host's storage. */
export function openSlot<Value>(host: Host, name: string, format: Format<Value>): Slot<Value> {
  const { storage } = host;
  const isTaken = (other: string): boolean => storage.read(other) !== null;
  /** The stored text, as last known here. It is undefined while none is. */
  let seen: string | null | undefined;

  function storedText(): string | null | undefined {
    try {
      return storage.read(name);
    } catch {
      return seen;
    }
  }

  function markSeen(): void {
    seen = storedText();
  }

  function read(): Value | null {
    const text = storage.read(name);
    seen = text;
    if (text === null) return null;
    const outcome = readOrSetAside(name, text, format, isTaken);
    if ('value' in outcome) return outcome.value;
    storage.rename(name, outcome.keptAs);
    seen = null;
    host.report(outcome);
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
      markSeen();
      return true;
    } catch {
      host.report({ code: 'unsaved', name });
      return false;
    }
  }

  return {
    load,
    peek,
    markSeen,
    isOutdated: () => seen !== undefined && storedText() !== seen,
    save: (value) => change(() => storage.write(name, format.stringify(value))),
    clear: () => change(() => storage.remove(name)),
  };
}
