import { MODES } from '@sprout-arcade/wordle-core';

/** The name of one of the core's modes. Stored games call it their `kind`. */
export type ModeName = keyof typeof MODES;

/** What a player asks to play. A daily mode with no `day` is today's, whenever that is. */
export type ModeChoice =
  | { readonly kind: 'daily'; readonly day?: number }
  | { readonly kind: 'practice'; readonly length: number }
  | { readonly kind: 'challenge'; readonly code: string }
  | { readonly kind: Exclude<ModeName, 'daily' | 'practice' | 'challenge'> };

/** Every mode's name, in menu order. */
export const MODE_NAMES = Object.keys(MODES) as readonly ModeName[];

/** The length of a word, where the mode does not set another. */
export const USUAL_LENGTH = 5;

/** The modes that anyone can start at any time, in menu order. */
export const MENU_MODES: readonly ModeChoice[] = MODE_NAMES.flatMap((kind): ModeChoice[] => {
  if (kind === 'challenge' || MODES[kind].isWordSupplied) return [];
  return [kind === 'practice' ? { kind, length: USUAL_LENGTH } : { kind }];
});
