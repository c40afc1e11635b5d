import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { loadPictureSet, type Credit, type PictureSet } from '@sprout-arcade/dobble-print';
import { pictureMessages } from '@sprout-arcade/locales/pictures';
import { pictureName, type DeckId } from '@sprout-arcade/play/dobble';
import { useEffect, useMemo, useState } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import type { Face } from './face.js';

/** A deck's symbols, by number. */
export type Symbols = readonly Sides<Face>[];

/** How a deck looks, once that is known. */
export type Faces = { readonly symbols: Symbols; readonly credit?: Credit } | 'loading' | 'failed';

/** The faces of a built-in set, once they have loaded, or for `home-made` those given. */
export function useFaces(deck: DeckId, own: Faces = 'loading'): Faces {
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
    const symbols = set.pictures.map((each): Sides<Face> => [
      { text: pictureName(each, tPictures), picture: each.id, svg: each.svg },
    ]);
    return { symbols, credit: set.credit };
  }, [set, tPictures]);

  return deck === 'home-made' ? own : builtIn;
}
