export { createCanvasRenderer, showPicture, type CanvasRenderer } from './renderer.js';
