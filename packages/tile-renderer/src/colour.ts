/** A colour as 0xRRGGBB. */
export type Colour = number;

/** The light of a cell that names none. */
export const WHITE: Colour = 0xffffff;

/** The red, green and blue of a colour, each from 0 to 255. */
export function channelsOf(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function combine(a: Colour, b: Colour, rule: (a: number, b: number) => number): Colour {
  const channel = (shift: number): number =>
    Math.round(rule((a >> shift) & 255, (b >> shift) & 255)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The colour that lies `share` (0 to 1) of the way from `from` to `to`. */
export function mixColours(from: Colour, to: Colour, share: number): Colour {
  return combine(from, to, (a, b) => a + (b - a) * share);
}

/** How a colour looks under a light. White light leaves it as it is. */
export function lightColour(colour: Colour, light: Colour): Colour {
  return combine(colour, light, (a, b) => (a * b) / 255);
}

/** Two lights together. The sum nears white without clipping, so a bright place keeps its hue. */
export function addLights(first: Colour, second: Colour): Colour {
  return combine(first, second, (a, b) => a + b - (a * b) / 255);
}

/** The colour in CSS's `#rrggbb` form. */
export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
