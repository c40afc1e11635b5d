import type { Picture } from './picture.js';

/** `classic` has 57 pictures, for 8 a card. `starter` has 7, for 3 a card, and is a few kB. */
export type PictureSetId = 'classic' | 'starter';

/** Who drew a set, and on what terms it is used. */
export interface Credit {
  readonly title: string;
  readonly author: string;
  /** An SPDX identifier. */
  readonly licence: string;
  readonly url: string;
}

/** Pictures that are easy to tell apart. A deck's symbol number is a position in `pictures`. */
export interface PictureSet {
  readonly id: PictureSetId;
  readonly credit: Credit;
  readonly pictures: readonly Picture[];
}

const FLUENT_EMOJI: Credit = {
  title: 'Fluent Emoji Flat',
  author: 'Microsoft Corporation',
  licence: 'MIT',
  url: 'https://github.com/microsoft/fluentui-emoji',
};

const LOADERS: Record<PictureSetId, () => Promise<Pick<PictureSet, 'pictures'>>> = {
  classic: () => import('./pictures/classic.generated.js'),
  starter: () => import('./pictures/starter.generated.js'),
};

/** Loads one built-in set. A bundler keeps each set in a file of its own. */
export async function loadPictureSet(id: PictureSetId): Promise<PictureSet> {
  if (!Object.hasOwn(LOADERS, id)) {
    throw new RangeError(`id must be one of ${Object.keys(LOADERS).join(', ')}, not "${id}"`);
  }
  const { pictures } = await LOADERS[id]();
  return { id, credit: FLUENT_EMOJI, pictures };
}
