/** The most that is read. The largest deck that can be generated fits within each of these. */
export const LIMITS = {
  bytes: 64_000_000,
  lines: 500_000,
  cells: 4_000_000,
  entryLength: 200,
  /** A cell beside the entries, such as a long definition, or one that still has its HTML. */
  cellLength: 10_000,
  cards: 20_000,
} as const;

/** So much of a text's start is enough to show its syntax. */
export const SAMPLE_LENGTH = 100_000;

/** Whether a global pattern matches more than `limit` times. It stops counting there. */
export function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (text.length > limit && pattern.test(text)) if (++count > limit) return true;
  return false;
}
