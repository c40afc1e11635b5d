/** What a player asks to play. A daily mode with no `day` is today's, whenever that is. */
export type Mode =
  | { readonly kind: 'daily'; readonly day?: number }
  | { readonly kind: 'practice'; readonly length: number }
  | { readonly kind: 'challenge'; readonly code: string }
  | { readonly kind: 'double' | 'quad' | 'evasive' | 'class' };

/** The kinds of game. */
export const KINDS = [
  'daily',
  'practice',
  'double',
  'quad',
  'evasive',
  'challenge',
  'class',
] as const;

/** A kind of game. */
export type Kind = (typeof KINDS)[number];

/** How many words each kind hides, and in how many guesses. Stored games depend on these. */
export const RULES: Readonly<Record<Kind, { readonly boards: number; readonly limit: number }>> = {
  daily: { boards: 1, limit: 6 },
  practice: { boards: 1, limit: 6 },
  double: { boards: 2, limit: 7 },
  quad: { boards: 4, limit: 9 },
  evasive: { boards: 1, limit: 8 },
  challenge: { boards: 1, limit: 6 },
  class: { boards: 1, limit: 6 },
};

/** The length of a word, where the mode does not set another. */
export const USUAL_LENGTH = 5;

/** The modes that anyone can start at any time, in menu order. */
export const MENU_MODES: readonly Mode[] = [
  { kind: 'daily' },
  { kind: 'practice', length: USUAL_LENGTH },
  { kind: 'double' },
  { kind: 'quad' },
  { kind: 'evasive' },
];

/** A mode's address in the web app. A challenge is in the fragment, which no server sees. */
export function pathOf(mode: Mode): string {
  if (mode.kind === 'challenge') return `/wordle#challenge=${mode.code}`;
  if (mode.kind === 'practice') return `/wordle?mode=practice&length=${mode.length}`;
  if (mode.kind !== 'daily') return `/wordle?mode=${mode.kind}`;
  return mode.day === undefined ? '/wordle' : `/wordle?day=${mode.day}`;
}

/** The mode at an address, or at its query and fragment. One that names none is today's word. */
export function modeAt(address: string): Mode {
  const field = (name: string): string | undefined =>
    new RegExp(`[?&#]${name}=([^&#]*)`).exec(address)?.[1];
  const [code, kind, day] = ['challenge', 'mode', 'day'].map(field);
  if (code !== undefined) return { kind: 'challenge', code };
  if (kind === 'practice') return { kind, length: Number(field('length') ?? USUAL_LENGTH) };
  if (kind === 'double' || kind === 'quad' || kind === 'evasive' || kind === 'class') {
    return { kind };
  }
  return day ? { kind: 'daily', day: Number(day) } : { kind: 'daily' };
}
