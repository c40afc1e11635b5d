import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { keyHints, keyName, type KeyHint, type KeyTable } from '@sprout-arcade/play';
import { translatorFor } from './player.js';

const arcade = translatorFor(arcadeMessages);

/** A key, named in the player's language. */
export const keyCap = (caption: string): string => keyName(caption, arcade);

/** A key table as hints, with translated labels. */
export function hintsOf<Label extends string>(
  table: KeyTable<unknown, Label>,
  t: (label: NoInfer<Label>) => string,
): KeyHint[] {
  return keyHints(table).map((hint) => ({ ...hint, label: t(hint.label) }));
}
