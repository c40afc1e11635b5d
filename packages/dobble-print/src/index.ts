export type { Artwork, Drawing, Lettering, Raster } from './artwork.js';
export { artworkSvg } from './artwork-svg.js';
export { layoutCard, type Placement } from './layout.js';
export type { Picture } from './picture.js';
export {
  loadPictureSet,
  PICTURE_SET_IDS,
  PICTURE_SET_SIZES,
  type Credit,
  type PictureSet,
  type PictureSetId,
} from './picture-set.js';
