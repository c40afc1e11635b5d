// Each switch stops compiling when its union gains or loses a member.
import type { Artwork, PictureSetId } from '@sprout-arcade/dobble-print';
import type { Face, FontId, PictureFormat } from '@sprout-arcade/dobble-print/maker';

export function onArtwork(value: Artwork): unknown {
  switch (value.kind) {
    case 'drawing': case 'lettering': case 'raster':
      return value;
    default:
      return value satisfies never;
  }
}

export function onPictureSetId(value: PictureSetId): unknown {
  switch (value) {
    case 'animals': case 'classic': case 'food': case 'medley': case 'starter': case 'things':
    case 'travel':
      return value;
    default:
      return value satisfies never;
  }
}

export function onFace(value: Face): unknown {
  switch (value) {
    case 'picture': case 'word':
      return value;
    default:
      return value satisfies never;
  }
}

export function onFontId(value: FontId): unknown {
  switch (value) {
    case 'cyrillic': case 'cyrillic-ext': case 'greek': case 'greek-ext': case 'latin':
    case 'latin-ext': case 'simplified': case 'traditional': case 'vietnamese':
      return value;
    default:
      return value satisfies never;
  }
}

export function onPictureFormat(value: PictureFormat): unknown {
  switch (value) {
    case 'jpeg': case 'png': case 'svg': case 'webp':
      return value;
    default:
      return value satisfies never;
  }
}
