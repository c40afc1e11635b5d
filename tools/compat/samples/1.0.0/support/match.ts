import assert from 'node:assert/strict';

const KINDS = new Map<unknown, string>([
  [Number, 'number'],
  [String, 'string'],
  [Boolean, 'boolean'],
  [Function, 'function'],
]);

/** The parts of a value that a pattern mentions. */
function select(value: unknown, pattern: unknown): unknown {
  if (KINDS.get(pattern) === typeof value) return pattern;
  if (typeof pattern !== 'object' || typeof value !== 'object' || !pattern || !value) return value;
  if (Array.isArray(pattern)) {
    return Array.isArray(value) ? value.map((item, at) => select(item, pattern[at])) : value;
  }
  return Object.fromEntries(
    Object.entries(pattern).map(([key, part]) => [key, select(Reflect.get(value, key), part)]),
  );
}

/**
 * Asserts that a value is like a pattern. Its objects may have further fields, and `Number`,
 * `String`, `Boolean` and `Function` stand for any value of that type.
 */
export function match(value: unknown, pattern: unknown): void {
  assert.deepEqual(select(value, pattern), pattern);
}
