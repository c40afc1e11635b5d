/** A colour as 0xRRGGBB. */
export type Colour = number;

/** The light of a cell that names none. */
export const WHITE: Colour = 0xffffff;

/** The red, green and blue of a colour, each from 0 to 255. */
export function channelsOf(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function mixLevels(from: number, to: number, share: number): number {
  return Math.round(from + (to - from) * share);
}

/** The colour that lies `share` (0 to 1) of the way from `from` to `to`. */
export function mixColours(from: Colour, to: Colour, share: number): Colour {
  return (
    (mixLevels((from >> 16) & 255, (to >> 16) & 255, share) << 16) |
    (mixLevels((from >> 8) & 255, (to >> 8) & 255, share) << 8) |
    mixLevels(from & 255, to & 255, share)
  );
}

/** How a colour looks under a light. White light leaves it as it is. */
export function lightColour(colour: Colour, light: Colour): Colour {
  const channel = (shift: number): number =>
    ((((colour >> shift) & 255) * ((light >> shift) & 255) + 127) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Two lights together. The sum nears white without clipping, so a bright place keeps its hue. */
export function addLights(first: Colour, second: Colour): Colour {
  // What one light leaves dark, the other darkens by its own share.
  return lightColour(first ^ WHITE, second ^ WHITE) ^ WHITE;
}

/** The colour in CSS's `#rrggbb` form. */
export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}
