import { keyHints, type KeyHint, type KeyTable } from '@sprout-arcade/play';

/** A key table as hints, with translated labels. */
export function hintsOf<Label extends string>(
  table: KeyTable<unknown, Label>,
  t: (label: NoInfer<Label>) => string,
): KeyHint[] {
  return keyHints(table).map((hint) => ({ ...hint, label: t(hint.label) }));
}
