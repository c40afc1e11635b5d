import type {
  Artwork,
  Credit,
  Drawing,
  Lettering,
  PICTURE_SET_IDS,
  PICTURE_SET_SIZES,
  Picture,
  PictureSet,
  PictureSetId,
  Placement,
  Raster,
  artworkSvg,
  layoutCard,
  loadPictureSet,
} from '@sprout-arcade/dobble-print';
import type { FontId } from '@sprout-arcade/dobble-print/maker';
import type { Seed } from '@sprout-arcade/random';
import type { Builds, Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
interface Framed {
  box: Box;
  outline: Outline;
}
interface Shape {
  path: string;
  fill: string;
  evenOdd?: boolean;
}
interface Run {
  font: FontId;
  text: string;
  x: number;
  y: number;
}
type Box = readonly [x: number, y: number, width: number, height: number];
type Outline = readonly number[];

/** A program's own kind of symbol. */
type Own = Date;

export type Types = [
  Builds<Artwork, Drawing | Raster | Lettering>,
  Reads<Credit, { title: string; author: string; licence: string; url: string }>,
  Builds<Drawing, Framed & { kind: 'drawing'; shapes: readonly Shape[] }>,
  Builds<
    Lettering,
    Framed & { kind: 'lettering'; runs: readonly Run[]; underline?: Box; shape: Shape }
  >,
  Reads<
    Picture,
    {
      id: string;
      name: string;
      translations: Readonly<Record<'fr' | 'zh-Hant' | 'zh-Hans', string>>;
      emoji: string;
      svg: string;
      drawing: Drawing;
    }
  >,
  Reads<PictureSet, { id: PictureSetId; credit: Credit; pictures: readonly Picture[] }>,
  Reads<Placement<Own>, { symbol: Own; x: number; y: number; size: number; angle: number }>,
  Builds<Raster, Framed & { kind: 'raster'; source: string }>,
];

export type Values = [
  Reads<
    typeof PICTURE_SET_IDS,
    readonly ('animals' | 'classic' | 'food' | 'medley' | 'starter' | 'things' | 'travel')[]
  >,
  Reads<
    typeof PICTURE_SET_SIZES,
    {
      classic: number;
      medley: number;
      animals: number;
      food: number;
      things: number;
      travel: number;
      starter: number;
    }
  >,
  Reads<typeof artworkSvg, (artwork: Artwork) => string>,
  Reads<typeof layoutCard, <T>(symbols: readonly T[], options: { seed: Seed }) => Placement<T>[]>,
  Reads<
    typeof loadPictureSet,
    (
      id: 'animals' | 'classic' | 'food' | 'medley' | 'starter' | 'things' | 'travel',
    ) => Promise<PictureSet>
  >,
];
