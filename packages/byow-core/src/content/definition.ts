import type { Colour } from '@sprout-arcade/tile-renderer';

/** How a kind of terrain, item or creature looks as text. No two kinds share a character. */
export interface Glyph {
  readonly character: string;
  /** In English, for programs. The words that players read are in the catalogues. */
  readonly description: string;
  readonly foreground: Colour;
  /** Near black unless given. */
  readonly background?: Colour;
}

/** The keys of a table of definitions, in the order in which they are written. */
export function kindsOf<Kind extends string>(table: Readonly<Record<Kind, unknown>>): Kind[] {
  return Object.keys(table) as Kind[];
}

/** A table with the same keys, which holds one part of each definition. */
export function mapDefinitions<Kind extends string, Definition, Part>(
  table: Readonly<Record<Kind, Definition>>,
  partOf: (definition: Definition) => Part,
): Record<Kind, Part> {
  const entries = kindsOf(table).map((kind) => [kind, partOf(table[kind])]);
  return Object.fromEntries(entries) as Record<Kind, Part>;
}
