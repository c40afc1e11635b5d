/** The most that is read. The largest deck that can be generated fits within each of these. */
export const LIMITS = {
  bytes: 64_000_000,
  lines: 500_000,
  cells: 4_000_000,
  entryLength: 200,
  cards: 20_000,
} as const;

/** Whether a global pattern matches more than `limit` times. It stops counting there. */
export function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (text.length > limit && pattern.test(text)) if (++count > limit) return true;
  return false;
}
