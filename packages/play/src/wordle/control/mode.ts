import { MODES } from '@sprout-arcade/wordle-core';
import type { GameLanguage } from './language.js';

/** The name of one of the core's modes. Stored games call it their `kind`. */
export type ModeName = keyof typeof MODES;

/** What a player asks to play. A daily mode with no `day` is today's, whenever that is. */
export type ModeChoice = { readonly language?: GameLanguage } & (
  | { readonly kind: 'daily'; readonly day?: number }
  | { readonly kind: 'practice'; readonly length: number }
  | { readonly kind: 'challenge'; readonly code: string }
  | { readonly kind: Exclude<ModeName, 'daily' | 'practice' | 'challenge'> }
);

/** Every mode's name, in menu order. */
export const MODE_NAMES = Object.keys(MODES) as readonly ModeName[];

/** The length of a word, where the mode does not set another. */
export const USUAL_LENGTH = 5;

/** The modes that anyone can start at any time, in menu order. */
export const MENU_MODES: readonly ModeChoice[] = MODE_NAMES.flatMap((kind): ModeChoice[] => {
  if (kind === 'challenge' || MODES[kind].isWordSupplied) return [];
  return [kind === 'practice' ? { kind, length: USUAL_LENGTH } : { kind }];
});

/**
 * The language of a mode that names none: the player's usual one. A numbered day is English, so
 * that a link to it gives everyone the same word, as it did in release 1.0.0.
 */
export function impliedLanguage(mode: ModeChoice, usual: GameLanguage): GameLanguage {
  return mode.kind === 'daily' && mode.day !== undefined ? 'en' : usual;
}

/** A mode in a language, which it names only if it must. */
export function inLanguage(
  mode: ModeChoice,
  {
    language,
    usualLanguage,
  }: { readonly language: GameLanguage; readonly usualLanguage: GameLanguage },
): ModeChoice {
  if (MODES[mode.kind].isWordSupplied) return mode;
  return {
    ...mode,
    language: language === impliedLanguage(mode, usualLanguage) ? undefined : language,
  };
}
