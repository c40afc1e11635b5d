function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The error for an argument of the wrong kind. Callers in plain JavaScript can pass anything. */
export function wrongKind(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${describe(value)}`);
}

/** Throws unless the argument is an array. */
export function requireArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw wrongKind(name, 'an array', value);
}

/** Throws unless the argument is a whole number from `min` to `max`. */
export function requireWhole(name: string, value: unknown, min: number, max: number): void {
  const wanted = `a whole number from ${min} to ${max}`;
  if (typeof value !== 'number') throw wrongKind(name, wanted, value);
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be ${wanted}, not ${value}`);
  }
}

/** Throws unless the argument is one of some names. */
export function requireOneOf(name: string, value: unknown, names: readonly unknown[]): void {
  if (!names.includes(value)) throw wrongKind(name, `one of ${names.join(', ')}`, value);
}
