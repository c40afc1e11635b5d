export { drawFrame, type FramePlacement } from './frame.js';
export { createAnsiRenderer, type AnsiRenderer } from './renderer.js';
export { createScreen, type Glyph, type Screen } from './screen.js';
export type { Style } from './style.js';
export { printable, textWidth } from './text.js';
export { drawMinimap, minimapSize } from './minimap.js';
