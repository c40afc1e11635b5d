import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import type { ReactNode } from 'react';
import { CardFace, Spot } from './card.js';
import { FaceArt, type Face } from './face.js';
import { placeAlone } from './layout/word-card.js';

/** Two small cards of a deck of pairs, with a side of one pair on each. */
export function ExampleSides({ sides }: { readonly sides: Sides<Face> }): ReactNode {
  return sides.map((face, side) => {
    const place = placeAlone(face.picture ? null : face.text);
    return (
      <CardFace key={side}>
        <Spot place={place} isMatch>
          <FaceArt face={face} side={side === 0 ? 0 : 1} type={place.type} />
        </Spot>
      </CardFace>
    );
  });
}
