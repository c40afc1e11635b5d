export { drawCover } from './cover.js';
export { drawEncounterPicture, type EncounterPictureName } from './encounter-pictures.js';
export {
  cellIcon,
  charmIcon,
  heroIcon,
  kindIcon,
  seedIcon,
  statusIcon,
} from './expedition/icons.js';
export { drawExpeditionMap, FLICKER_MS } from './expedition/map-picture.js';
export { figureKey } from './figures.js';
export { drawMap } from './map-picture.js';
export { createPortrait, type Portrait } from './portrait.js';
export { spriteOf } from './sprites.js';
export { ceilingOf, iconOf } from './tilesets.js';
