import { artworkSvg } from './artwork-svg.js';
import type { Picture, StoredPicture } from './picture.js';

/** How many pictures each built-in set has. `medley` starts with the whole of `classic`. */
export const PICTURE_SET_SIZES = {
  classic: 57,
  medley: 133,
  animals: 57,
  food: 57,
  things: 57,
  travel: 31,
  starter: 7,
} as const;

/** The name of a built-in set. */
export type PictureSetId = keyof typeof PICTURE_SET_SIZES;

/** The names of the built-in sets, in the order in which to offer them. */
export const PICTURE_SET_IDS = Object.keys(PICTURE_SET_SIZES) as readonly PictureSetId[];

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

type PictureFile = Promise<{ readonly pictures: readonly StoredPicture[] }>;

const LOADERS: Record<PictureSetId, () => PictureFile[]> = {
  classic: () => [import('./pictures/classic.generated.js')],
  medley: () => [...LOADERS.classic(), import('./pictures/beyond-classic.generated.js')],
  animals: () => [import('./pictures/animals.generated.js')],
  food: () => [import('./pictures/food.generated.js')],
  things: () => [import('./pictures/things.generated.js')],
  travel: () => [import('./pictures/travel.generated.js')],
  starter: () => [import('./pictures/starter.generated.js')],
};

/** Loads one built-in set. A bundler keeps each set in a file of its own. */
export async function loadPictureSet(id: PictureSetId): Promise<PictureSet> {
  if (!PICTURE_SET_IDS.includes(id)) {
    throw new RangeError(`id must be one of ${PICTURE_SET_IDS.join(', ')}, not "${id}"`);
  }
  const pictures = (await Promise.all(LOADERS[id]()))
    .flatMap((file) => file.pictures)
    .map((picture) => ({ ...picture, svg: artworkSvg(picture.drawing) }));
  return { id, credit: FLUENT_EMOJI, pictures };
}
