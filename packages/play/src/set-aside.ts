import type { Format } from './format.js';
import type { SetAside } from './host.js';

/** The first free name for a copy of a stored item, such as `save.damaged-2.txt`. */
export function unusedName(
  name: string,
  label: string,
  isTaken: (name: string) => boolean,
): string {
  for (let copy = 1; ; copy++) {
    const candidate = name.replace(/(\.\w+)?$/, `.${label}-${copy}$1`);
    if (!isTaken(candidate)) return candidate;
  }
}

/**
 * Reads a stored text. If that is damaged or from a newer release, the result says where it is to
 * be kept: the caller's storage moves it there, and the host is then told.
 */
export function readOrSetAside<Value>(
  name: string,
  text: string,
  format: Pick<Format<Value>, 'parse'>,
  isTaken: (name: string) => boolean,
): { readonly value: Value } | SetAside {
  const reading = format.parse(text);
  if ('value' in reading) return reading;
  return { code: reading.fault, name, keptAs: unusedName(name, reading.fault, isTaken) };
}
