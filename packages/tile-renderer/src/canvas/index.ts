export { showPicture } from './element.js';
export { createCanvasRenderer, type CanvasRenderer } from './renderer.js';
export { drawShape } from './shapes.js';
