import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { useEffect, useState } from 'react';
import { loadHomeMadeDeck } from '../../../maker/home-made-deck.js';
import type { Face } from '../face.js';
import { fetchDeckRules } from './control/deck-requests.js';
import { hasUploads } from './sent-symbols.js';

/** The maker's deck as a room could take it. */
interface MakerDeck {
  readonly symbols: readonly Sides<Face>[];
  /** The message that says why it cannot. */
  readonly fault?: 'deck.none' | 'deck.pictures' | 'refusal.unavailable';
  /** The server's limit, if the deck has pictures to upload. */
  readonly deckMb?: number;
}

async function loadMakerDeck(): Promise<MakerDeck> {
  const deck = await loadHomeMadeDeck();
  if (!deck) return { symbols: [], fault: 'deck.none' };
  const { withBuiltIns } = await import('@sprout-arcade/maker/play');
  const symbols = await withBuiltIns(deck.symbols);
  if (!hasUploads(symbols)) return { symbols };
  const { allowsPictures, deckMb } = await fetchDeckRules();
  return allowsPictures ? { symbols, deckMb } : { symbols: [], fault: 'deck.pictures' };
}

/** The deck in this browser's maker, read once it is wanted. Null until then. */
export function useMakerDeck(isWanted: boolean): MakerDeck | null {
  const [deck, setDeck] = useState<MakerDeck | null>(null);
  useEffect(() => {
    if (!isWanted) return;
    loadMakerDeck().then(setDeck, () => setDeck({ symbols: [], fault: 'refusal.unavailable' }));
  }, [isWanted]);
  return deck;
}
