import { artworkSvg } from '@sprout-arcade/dobble-print';
import { readProject, type PlacedSymbol } from '@sprout-arcade/dobble-print/maker';

/** A home-made deck as a game needs it. */
export interface PlayableDeck {
  readonly title: string;
  /** Each card's symbols, as positions in `symbols`. */
  readonly cards: readonly (readonly number[])[];
  /** Each SVG is square, with its ink in the inner circle. Only a pair has a `wordSvg`. */
  readonly symbols: readonly { name: string; svg: string; wordSvg?: string }[];
  /** Which form each entry of `cards` takes on its card. */
  readonly faces: readonly (readonly PlacedSymbol['face'][])[];
}

/** A project file as a deck to play. It throws if the project cannot be read. */
export function readPlayableDeck(text: string): PlayableDeck {
  const { print, symbols, cards } = readProject(text);
  return {
    title: print.title,
    cards: cards.map((card) => card.map(({ symbol }) => symbol)),
    faces: cards.map((card) => card.map(({ face }) => face)),
    symbols: symbols.map(({ name, picture, word }) => {
      const [svg = '', wordSvg] = [picture, word].flatMap((art) => (art ? artworkSvg(art) : []));
      return { name, svg, wordSvg };
    }),
  };
}
