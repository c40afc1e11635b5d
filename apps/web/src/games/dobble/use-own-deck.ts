import { useEffect, useState } from 'react';
import { loadHomeMadeDeck, type PlayableDeck } from '../../maker/home-made-deck.js';

/** The deck maker's deck, or null if it has none, read afresh on each visit. */
export function useOwnDeck(): PlayableDeck | null | 'loading' {
  const [own, setOwn] = useState<PlayableDeck | null | 'loading'>('loading');
  useEffect(() => {
    void loadHomeMadeDeck().then(setOwn);
  }, []);
  return own;
}
