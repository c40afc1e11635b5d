import type { Drawing, Lettering, Placement, Raster } from '@sprout-arcade/dobble-print';
import type {
  Additions,
  CardSettings,
  DeckRecipe,
  DeckSymbol,
  Face,
  FontId,
  FontLoader,
  Materials,
  PaperSettings,
  PictureCodec,
  PictureFile,
  PictureFormat,
  Pixels,
  PlacedSymbol,
  PrintError,
  Problem,
  Project,
  TaskOptions,
} from '@sprout-arcade/dobble-print/maker';
import type { Seed } from '@sprout-arcade/random';
import type { Builds, Reads } from '../support/shapes.js';

export type Types = [
  Reads<Additions, { symbols: DeckSymbol[]; problems: Problem[] }>,
  Builds<CardSettings, { shape: 'round' | 'square'; sizeMm: number; smallestMm: number }>,
  Builds<
    DeckRecipe,
    {
      symbols: readonly DeckSymbol[];
      cards: readonly (readonly number[])[];
      seed: Seed;
      card?: Partial<CardSettings>;
      print?: Partial<PaperSettings>;
    }
  >,
  Builds<DeckSymbol, { name: string; picture?: Drawing | Raster; word?: Lettering }>,
  Builds<FontLoader, (font: FontId) => Promise<Uint8Array>>,
  Reads<Materials, Pick<Project, 'card' | 'print' | 'symbols'>>,
  Builds<
    PaperSettings,
    {
      title: string;
      paper: 'a4' | 'letter';
      background: string;
      bleedMm: number;
      cutLines: boolean;
      backs: boolean;
      guide: boolean;
    }
  >,
  Builds<
    PictureCodec,
    {
      decode: (bytes: Uint8Array, format: PictureFormat, side: number) => Promise<Pixels>;
      encode: (pixels: Pixels, format: 'png' | 'jpeg') => Promise<Uint8Array>;
    }
  >,
  Builds<PictureFile, { name: string; size: number; arrayBuffer: () => Promise<ArrayBuffer> }>,
  Builds<Pixels, { width: number; height: number; data: Uint8Array }>,
  Reads<PlacedSymbol, Placement<number> & { face: Face }>,
  Reads<PrintError, Error & { problem: Problem }>,
  Reads<
    Problem,
    {
      code:
        | 'bad-deck'
        | 'bad-setting'
        | 'card-exceeds-paper'
        | 'font-unavailable'
        | 'name-left-out'
        | 'name-repeated'
        | 'no-room'
        | 'not-a-project'
        | 'picture-blank'
        | 'picture-bytes'
        | 'picture-damaged'
        | 'picture-pixels'
        | 'picture-repeated'
        | 'picture-unreadable'
        | 'project-damaged'
        | 'project-newer'
        | 'project-too-large'
        | 'setting-range'
        | 'too-many-symbols'
        | 'word-blank'
        | 'word-repeated'
        | 'word-too-long'
        | 'word-undrawable';
      values: Readonly<Record<string, string | number>>;
    }
  >,
  Reads<
    Project,
    {
      card: CardSettings;
      print: PaperSettings;
      symbols: readonly DeckSymbol[];
      cards: readonly (readonly PlacedSymbol[])[];
    }
  >,
  Builds<TaskOptions, { onProgress?: (done: number, total: number) => void; signal?: AbortSignal }>,
];
