export { layoutCard, type LayoutOptions, type Placement } from './layout.js';
export type { Picture } from './picture.js';
export { loadPictureSet, type Credit, type PictureSet, type PictureSetId } from './picture-set.js';
