import type { Additions, DeckSymbol, FontLoader } from '@sprout-arcade/dobble-print/maker';
import type { addWords } from '@sprout-arcade/dobble-print/words';
import type { Reads } from '../support/shapes.js';

export type Values = [
  Reads<
    typeof addWords,
    (
      existing: readonly DeckSymbol[],
      words: readonly string[],
      fonts: FontLoader,
    ) => Promise<Additions>
  >,
];
