import { loadPictureSet, type Credit, type PictureSet } from '@sprout-arcade/dobble-print';
import { pictureMessages } from '@sprout-arcade/locales/pictures';
import { pictureName, type DeckId } from '@sprout-arcade/play/dobble';
import { useEffect, useMemo, useState } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import type { Face, FaceOf } from './face.js';

/** How a deck looks. */
interface Faces {
  readonly faceOf: FaceOf;
  readonly credit?: Credit;
}

const UNKNOWN: Face = { name: '?' };

/** The faces of a built-in set, or for `home-made` those given, once they have loaded. */
export function useFaces(deck: DeckId, own?: FaceOf): Faces | 'loading' | 'failed' {
  const tPictures = useMessages(pictureMessages);
  const [loaded, setLoaded] = useState<Partial<Record<DeckId, PictureSet | 'failed'>>>({});

  useEffect(() => {
    if (deck === 'home-made') return;
    const keep = (set: PictureSet | 'failed'): void =>
      setLoaded((before) => ({ ...before, [deck]: set }));
    loadPictureSet(deck).then(keep, () => keep('failed'));
  }, [deck]);

  const set = loaded[deck] ?? 'loading';
  const builtIn = useMemo(() => {
    if (typeof set === 'string') return set;
    const { pictures, credit } = set;
    function faceOf(symbol: number): Face {
      const picture = pictures[symbol];
      return picture ? { name: pictureName(picture, tPictures), svg: picture.svg } : UNKNOWN;
    }
    return { faceOf, credit };
  }, [set, tPictures]);

  return deck === 'home-made' ? { faceOf: own ?? (() => UNKNOWN) } : builtIn;
}
