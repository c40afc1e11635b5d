import type { PlacedSymbol } from '@sprout-arcade/dobble-print/maker';
import { ITEMS } from '@sprout-arcade/maker/storage';
import { workStore } from './work-store.js';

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

/** The maker's deck, or null if there is none that can be read. */
export async function loadHomeMadeDeck(): Promise<PlayableDeck | null> {
  try {
    const text = await workStore.readLatest(ITEMS.project);
    if (text === undefined) return null;
    // Most who open the game have made no deck, and need none of the engine.
    const [{ artworkSvg }, { readProject }] = await Promise.all([
      import('@sprout-arcade/dobble-print'),
      import('@sprout-arcade/dobble-print/maker'),
    ]);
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
  } catch {
    // The maker reports what is wrong, and sets it aside, when it is next opened.
    return null;
  }
}
