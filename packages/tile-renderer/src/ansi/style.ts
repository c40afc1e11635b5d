import { channelsOf, type Colour } from '../colour.js';

/** How text looks. A colour that is left out is the terminal's own. */
export interface Style {
  readonly foreground?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

/** The levels of each channel in the 6×6×6 cube. */
const LEVELS = [0, 95, 135, 175, 215, 255];
/** How many units of a channel are as bad a miss as one radian of hue. */
const HUE_WEIGHT = 150;

/** In radians. */
function hueOf([red = 0, green = 0, blue = 0]: readonly number[]): number {
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}

/** The corners of the cube's cell that holds a colour, as a level of each channel. */
function cornersAround(channels: readonly number[]): number[][] {
  const below = channels.map((value) =>
    Math.max(0, LEVELS.findIndex((level) => level >= value) - 1),
  );
  return Array.from({ length: 8 }, (_, bits) =>
    below.map((step, index) => step + ((bits >> index) & 1)),
  );
}

/**
 * One of the 24 greys for a dull colour, or else a corner of the cube. Hue counts as well as
 * distance: by distance alone, a tan that fades would turn pink and olive by turns.
 */
function nearestOf256(colour: Colour): number {
  const channels = channelsOf(colour);
  if (Math.max(...channels) - Math.min(...channels) < 40) {
    const mean = (channels[0] + channels[1] + channels[2]) / 3;
    return 232 + Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
  }
  const hue = hueOf(channels);
  const misses = cornersAround(channels).map((steps) => {
    const levels = steps.map((step) => LEVELS[step] ?? 0);
    const turn = new Set(steps).size === 1 ? Math.PI : Math.acos(Math.cos(hueOf(levels) - hue));
    const errors = levels.map((level, index) => level - (channels[index] ?? 0));
    return { steps, miss: Math.hypot(...errors, HUE_WEIGHT * turn) };
  });
  const { steps } = misses.reduce((best, other) => (other.miss < best.miss ? other : best));
  return 16 + steps.reduce((index, step) => index * 6 + step);
}

/** By hue rather than by distance, which would turn every soft colour grey. */
function nearestOf16(colour: Colour): number {
  const channels = channelsOf(colour);
  const most = Math.max(...channels);
  const least = Math.min(...channels);
  if (most < 64) return 0;
  if (most - least < most / 4) return [8, 7, 15][Number(most >= 150) + Number(most >= 225)] ?? 7;
  const hue = channels.reduce(
    (bits, value, index) => bits | (Number(value > (most + least) / 2) << index),
    0,
  );
  return most >= 200 ? hue + 8 : hue;
}

function colourCodes({ foreground, background }: Style, depth: number): (string | undefined)[] {
  const each = <T>(convert: (colour: Colour) => T): (T | undefined)[] =>
    [foreground, background].map((colour) => (colour === undefined ? undefined : convert(colour)));
  if (depth >= 24) {
    return each((colour) => channelsOf(colour).join(';')).map(
      (rgb, layer) => rgb && `${38 + 10 * layer};2;${rgb}`,
    );
  }
  const indexes = each(depth >= 8 ? nearestOf256 : nearestOf16);
  // Two colours that fall on one palette entry would hide the text.
  if (indexes[0] === indexes[1] && foreground !== background) indexes[0] = indexes[1] === 0 ? 8 : 0;
  return indexes.map((index, layer) => {
    if (index === undefined) return undefined;
    return depth >= 8
      ? `${38 + 10 * layer};5;${index}`
      : `${(index < 8 ? 30 : 82) + 10 * layer + index}`;
  });
}

/** The escape sequence that sets a style from nothing, at a colour depth in bits. */
export function styleSequence(style: Style, depth: number): string {
  const codes = [
    '0',
    style.bold && '1',
    style.dim && '2',
    style.underline && '4',
    style.inverse && '7',
    ...(depth >= 4 ? colourCodes(style, depth) : []),
  ];
  return `\x1b[${codes.filter(Boolean).join(';')}m`;
}

/** Whether two styles look the same. */
export function isSameStyle(a: Style, b: Style): boolean {
  return (
    a.foreground === b.foreground &&
    a.background === b.background &&
    a.bold === b.bold &&
    a.dim === b.dim &&
    a.underline === b.underline &&
    a.inverse === b.inverse
  );
}
