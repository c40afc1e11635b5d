import type { Pixels } from '../outline.js';

/** How far short of white, out of 255, a pixel's darkest channel must be to show on paper. */
const LEAST_CONTRAST = 32;

/** The least part of a trimmed picture that must show. A hairline round it comes to less. */
const LEAST_SHOWN = 0.003;

/** Whether a picture would print blank or nearly so on a white card. */
export function isFaint({ width, height, data }: Pixels): boolean {
  let shown = 0;
  for (let at = 0; at < data.length; at += 4) {
    const darkest = Math.min(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
    if ((255 - darkest) * (data[at + 3] ?? 0) >= 255 * LEAST_CONTRAST) shown++;
  }
  return shown < LEAST_SHOWN * width * height;
}

/** Whether an SVG has HTML in it, which sharp does not draw, with nothing to draw in its place. */
export function hasHtml(svg: Uint8Array): boolean {
  const text = new TextDecoder().decode(svg);
  return /<\/(?:\w+:)?foreignObject>(?!\s*<(?:text|image)\b)/.test(text) && text.includes('xhtml');
}
