// A schema library would double the start-up time of `arcade byow run`, so these few stand in for one.

/** Gives a checked copy of some parsed JSON, or throws. */
export type Reader<T> = (value: unknown) => T;

/** Throws unless a condition is true. */
export function ensure(condition: boolean): asserts condition {
  if (!condition) throw new TypeError('not a save');
}

/** Reads a whole number within limits. */
export function integer(least = 0, most = Number.MAX_SAFE_INTEGER): Reader<number> {
  return (value) => {
    ensure(typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most);
    return value;
  };
}

/** Reads text that matches a pattern. */
export function text(pattern: RegExp): Reader<string> {
  return (value) => {
    ensure(typeof value === 'string' && pattern.test(value));
    return value;
  };
}

/** Reads one of some constants. */
export function oneOf<const T>(options: readonly T[]): Reader<T> {
  return (value) => {
    ensure(options.includes(value as T));
    return value as T;
  };
}

/** Reads an array. */
export function list<T>(readItem: Reader<T>): Reader<T[]> {
  return (value) => {
    ensure(Array.isArray(value));
    return value.map(readItem);
  };
}

/** Reads the named fields of an object, and leaves out any others. */
export function fields<T>(readers: { readonly [Name in keyof T]: Reader<T[Name]> }): Reader<T> {
  return (value) => {
    ensure(typeof value === 'object' && value !== null);
    const copy = {} as T;
    for (const name in readers) copy[name] = readers[name]((value as T)[name]);
    return copy;
  };
}
