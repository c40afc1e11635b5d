import type { Artwork } from '../artwork.js';
import { channelsOf } from '../colour.js';

/** WCAG's least contrast for large text. Black or white reaches it on any colour. */
const LEAST_CONTRAST = 3;

/** The part of white in an ink that is paled for a dark card. */
const PALING = 0.7;

const LUMINANCE_WEIGHTS = [0.2126, 0.7152, 0.0722] as const;

function luminanceOf(colour: string): number {
  return channelsOf(colour)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
    .reduce((sum, light, at) => sum + light * (LUMINANCE_WEIGHTS[at] ?? 0), 0);
}

function contrastOf(first: string, second: string): number {
  const ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function paled(colour: string): string {
  const channels = channelsOf(colour).map((value) => Math.round(value + PALING * (255 - value)));
  return `#${channels.map((value) => value.toString(16)).join('')}`;
}

/** An artwork as it is drawn on a card of this colour: a word that would be lost changes its ink. */
export function legibleOn(background: string, artwork: Artwork): Artwork {
  if (artwork.kind !== 'lettering') return artwork;
  const { shape } = artwork;
  const fill = [shape.fill, paled(shape.fill), '#ffffff'].find(
    (ink) => contrastOf(ink, background) >= LEAST_CONTRAST,
  );
  return { ...artwork, shape: { ...shape, fill: fill ?? '#000000' } };
}
