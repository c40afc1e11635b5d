import { layoutCard, loadPictureSet } from '@sprout-arcade/dobble-print';
import type { ReactNode } from 'react';
import { CardFace, Drawing, placeOf, Spot } from './card.js';

const { pictures } = await loadPictureSet('starter');

/** The two cards split the set between them, and both get the picture in the middle. */
const MIDDLE = Math.floor(pictures.length / 2);
const CARDS = [
  layoutCard(pictures.slice(0, MIDDLE + 1), { seed: 1 }),
  layoutCard(pictures.slice(MIDDLE), { seed: 2 }),
];

/** Two small cards with their match lit up. The parent arranges them. */
export function ExamplePair(): ReactNode {
  return CARDS.map((placements, card) => (
    <CardFace key={card}>
      {placements.map((placement) => (
        <Spot
          key={placement.symbol.id}
          place={placeOf(placement)}
          isMatch={placement.symbol === pictures[MIDDLE]}
        >
          <Drawing svg={placement.symbol.svg} />
        </Spot>
      ))}
    </CardFace>
  ));
}
