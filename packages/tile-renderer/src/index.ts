export { aimCamera, pickTile, type Camera, type CameraOptions, type Viewport } from './camera.js';
export { cssColour, mixColours, type Colour } from './colour.js';
export { cellAt, createFrame, frameToText, type Cell, type Frame } from './frame.js';
export { createImage, IMAGE_SIZE, type TileImage } from './image.js';
export type { Point, Shape } from './shape.js';
export { defineTiles, type Tile } from './tile.js';
