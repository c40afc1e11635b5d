/** What a symbol can show on a card: a word, or a picture. Extend it with whatever draws one. */
export interface Side {
  /** The word, or what the picture is called. A picture's may be empty. */
  readonly text: string;
  /** Only a picture has it: any text that is the same for the same picture, such as its id. */
  readonly picture?: string;
  /** Other words that a player would match with it, such as a picture's name in another language. */
  readonly aliases?: readonly string[];
}

/** A symbol: one side, which matches itself, or a pair of sides, which match each other. */
export type Sides<S extends Side = Side> = readonly [S] | readonly [S, S];

/** Which side of its symbols a card shows. Of two cards that are compared, one shows each. */
export type SideIndex = 0 | 1;

/** What a symbol shows on a card of one side. A symbol with one side shows it on both. */
export function sideOf<S extends Side>(sides: Sides<S>, index: SideIndex): S {
  return sides[index] ?? sides[0];
}
