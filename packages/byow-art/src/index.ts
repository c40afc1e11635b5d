export { drawCover } from './cover.js';
export { drawEncounterPicture, type EncounterPictureName } from './encounter-pictures.js';
export { drawMap, figureKey } from './map-picture.js';
export { createPortrait, type Portrait } from './portrait.js';
export { spriteOf } from './sprites.js';
export { ceilingOf, iconOf } from './tilesets.js';
