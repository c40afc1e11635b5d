import type { HomeMadeDeck } from '@sprout-arcade/play/dobble';
import { useEffect, useState } from 'react';
import { loadHomeMadeDeck, type PlayableDeck } from '../../maker/home-made-deck.js';
import type { Face, FaceOf } from './face.js';

/** A deck from the deck maker. */
export interface OwnDeck extends HomeMadeDeck {
  readonly faceOf: FaceOf;
}

/** Dealing shuffles cards and their symbols, so a card is known again by what is on it. */
const contentsOf = (symbols: readonly number[]): string => symbols.toSorted((a, b) => a - b).join();

function ownDeck({ cards, symbols, faces }: PlayableDeck): OwnDeck {
  const wordsOn = new Map(
    cards.map((card, at) => [
      contentsOf(card),
      card.filter((_, place) => faces[at]?.[place] === 'word'),
    ]),
  );
  const faceOf: FaceOf = (symbol, card): Face => {
    const { name = '', svg, wordSvg = svg } = symbols[symbol] ?? {};
    const isWord = card && wordsOn.get(contentsOf(card.symbols))?.includes(symbol);
    return { name, svg: isWord ? wordSvg : svg };
  };
  return { cards, names: symbols.map(({ name }) => name), faceOf };
}

/** The deck maker's deck, or null if it has none, read afresh on each visit. */
export function useOwnDeck(): OwnDeck | null | 'loading' {
  const [own, setOwn] = useState<OwnDeck | null | 'loading'>('loading');
  useEffect(() => {
    void loadHomeMadeDeck().then((deck) => setOwn(deck && ownDeck(deck)));
  }, []);
  return own;
}
