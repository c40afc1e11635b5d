import type { Pixels } from '../outline.js';

/** How far short of white, out of 255, a pixel's darkest channel must be to show on paper. */
const LEAST_CONTRAST = 32;

/** The least ink that must show, as a part of the trimmed picture. A hairline round it has less. */
const LEAST_SHOWN = 0.003;

/** Whether a picture would print blank or nearly so on a white card. */
export function isFaint({ width, height, data }: Pixels): boolean {
  let shown = 0;
  for (let at = 0; at < data.length; at += 4) {
    const darkest = Math.min(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
    const contrast = ((255 - darkest) * (data[at + 3] ?? 0)) / 255;
    // Scaling makes a line that is thinner than a pixel paler, so it counts as only part of one.
    if (contrast >= LEAST_CONTRAST) shown += contrast / 255;
  }
  return shown < LEAST_SHOWN * width * height;
}

/** Whether an SVG has HTML in it, which sharp does not draw, with nothing to draw in its place. */
export function hasHtml(svg: Uint8Array): boolean {
  const text = new TextDecoder().decode(svg);
  return /<\/(?:\w+:)?foreignObject>(?!\s*<(?:text|image)\b)/.test(text) && text.includes('xhtml');
}
