/** Keys that are recorded as another. */
const ALIASES = new Map([
  ['ArrowUp', 'W'],
  ['ArrowLeft', 'A'],
  ['ArrowDown', 'S'],
  ['ArrowRight', 'D'],
  [' ', '.'],
]);

const NAMED_KEYS = ['Enter', 'Escape', 'Backspace', ...ALIASES.keys()];

/**
 * A key with its letter in capitals, or null if the game ignores it altogether. Shift must be ignored,
 * because on most keyboards it is pressed between `:` and `Q`.
 */
export function normaliseKey(key: string): string | null {
  if (/^[a-z]$/.test(key)) return key.toUpperCase();
  return /^.$/su.test(key) || NAMED_KEYS.includes(key) ? key : null;
}

/** What a normalised key is played and recorded as, in a game. */
export function recordedAs(key: string): string {
  return ALIASES.get(key) ?? key;
}
