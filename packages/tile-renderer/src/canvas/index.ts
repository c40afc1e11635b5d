export { createCanvasRenderer, type CanvasRenderer } from './renderer.js';
