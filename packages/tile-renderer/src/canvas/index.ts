export { showPicture } from './element.js';
export { createCanvasRenderer, type CanvasRenderer } from './renderer.js';
