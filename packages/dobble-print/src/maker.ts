export { cardPng, cardSvg } from './deck/card-svg.js';
export {
  blankProject,
  layOutDeck,
  reshuffleCard,
  withPaper,
  type DeckRecipe,
} from './deck/lay-out.js';
export { firstPack, placeInPack, type PlaceInPack } from './deck/packs.js';
export {
  builtInSymbols,
  cardNames,
  dealtSymbols,
  DEFAULT_CARD,
  DEFAULT_PRINT,
  partsOf,
  type Additions,
  type CardSettings,
  type DeckSymbol,
  type Face,
  type PairSide,
  type PaperSettings,
  type PlacedSymbol,
  type Project,
} from './deck/project.js';
export {
  isProject,
  readMaterials,
  readProject,
  writeProject,
  type Materials,
} from './deck/project-file.js';
export { isPair, shareSide, sidesOf, type DrawnSide } from './deck/sides.js';
export { swapSymbol } from './deck/swap-symbol.js';
export {
  createFontLoader,
  FONT_FILES,
  withOwnFonts,
  type FontFile,
  type FontId,
  type FontLoader,
} from './font-files.js';
export { LIMITS } from './limits.js';
export type { Pixels } from './outline.js';
export { paperNeeded } from './pdf/paper-needed.js';
export { PrintError, type Problem, type Warning } from './problem.js';
export type { TaskOptions } from './task.js';
export type { PictureCodec, PictureFormat } from './uploads/codec.js';
export { addPictures, type PictureAdditions } from './uploads/read-pictures.js';
export type { PictureFile } from './uploads/read-raster.js';
export { printMessages } from './messages.js';
