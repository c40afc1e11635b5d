import { loadPictureSet, type Credit } from '@sprout-arcade/dobble-print';
import { pictureName, type DeckId } from '@sprout-arcade/play/dobble';
import { useEffect, useState } from 'react';
import { preferences } from '../../shell/preferences.js';
import type { Face, FaceOf } from './face.js';

/** How a deck looks. */
interface Faces {
  readonly faceOf: FaceOf;
  readonly credit?: Credit;
}

const UNKNOWN: Face = { name: '?' };

/** The faces of a built-in set, or for `home-made` those given, once they have loaded. */
export function useFaces(deck: DeckId, own?: FaceOf): Faces | 'loading' | 'failed' {
  const [loaded, setLoaded] = useState<Partial<Record<DeckId, Faces | 'failed'>>>({});

  useEffect(() => {
    if (deck === 'home-made') return;
    const keep = (faces: Faces | 'failed'): void =>
      setLoaded((before) => ({ ...before, [deck]: faces }));
    loadPictureSet(deck).then(
      ({ pictures, credit }) => {
        function faceOf(symbol: number): Face {
          const picture = pictures[symbol];
          const { language } = preferences.getState();
          return picture ? { name: pictureName(picture, language), svg: picture.svg } : UNKNOWN;
        }
        keep({ faceOf, credit });
      },
      () => keep('failed'),
    );
  }, [deck]);

  if (deck === 'home-made') return { faceOf: own ?? (() => UNKNOWN) };
  return loaded[deck] ?? 'loading';
}
