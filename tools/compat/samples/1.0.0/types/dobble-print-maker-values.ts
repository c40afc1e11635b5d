import type { Picture } from '@sprout-arcade/dobble-print';
import type {
  Additions,
  CardSettings,
  DEFAULT_CARD,
  DEFAULT_PRINT,
  DeckRecipe,
  DeckSymbol,
  FONT_FILES,
  FontId,
  LIMITS,
  Materials,
  PaperSettings,
  PictureCodec,
  PictureFile,
  PrintError,
  Problem,
  Project,
  TaskOptions,
  addPictures,
  builtInSymbols,
  cardNames,
  cardPng,
  cardSvg,
  layOutDeck,
  paperNeeded,
  printMessages,
  readMaterials,
  readProject,
  reshuffleCard,
  swapSymbol,
  withPaper,
  writeProject,
} from '@sprout-arcade/dobble-print/maker';
import type { Seed } from '@sprout-arcade/random';
import type { Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
type Catalogue = Readonly<
  Record<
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
    | 'sheet.duplex'
    | 'sheet.idea'
    | 'sheet.key-heading'
    | 'sheet.pairs'
    | 'sheet.ruler'
    | 'sheet.rules-heading'
    | 'sheet.shed'
    | 'sheet.take'
    | 'too-many-symbols'
    | 'word-blank'
    | 'word-repeated'
    | 'word-too-long'
    | 'word-undrawable',
    string
  >
>;

export type Values = [
  Reads<typeof DEFAULT_CARD, CardSettings>,
  Reads<typeof DEFAULT_PRINT, PaperSettings>,
  Reads<typeof FONT_FILES, Record<FontId, string>>,
  Reads<
    typeof LIMITS,
    {
      symbols: number;
      cards: number;
      perCard: number;
      pictureBytes: number;
      picturePixels: number;
      wordLength: number;
      projectBytes: number;
      minSizeMm: number;
      maxSizeMm: number;
      bleedMm: number;
    }
  >,
  Reads<
    typeof PrintError,
    new (code: Problem['code'], values?: Readonly<Record<string, string | number>>) => PrintError
  >,
  Reads<
    typeof addPictures,
    (
      existing: readonly DeckSymbol[],
      files: readonly PictureFile[],
      codec: PictureCodec,
      task?: TaskOptions,
    ) => Promise<Additions>
  >,
  Reads<
    typeof builtInSymbols,
    (pictures: readonly Picture[], besides?: readonly DeckSymbol[]) => DeckSymbol[]
  >,
  Reads<typeof cardNames, (project: Project) => string[][]>,
  Reads<
    typeof cardPng,
    (project: Project, index: number, codec: PictureCodec) => Promise<Uint8Array>
  >,
  Reads<typeof cardSvg, (project: Project, index: number) => string>,
  Reads<typeof layOutDeck, (recipe: DeckRecipe, task?: TaskOptions) => Promise<Project>>,
  Reads<typeof paperNeeded, (project: Project) => { cardsPerPage: number; sheets: number }>,
  Reads<typeof printMessages, Record<'en' | 'fr' | 'zh-Hans' | 'zh-Hant', Catalogue>>,
  Reads<typeof readMaterials, (value: unknown) => Materials>,
  Reads<typeof readProject, (file: string | Uint8Array) => Project>,
  Reads<typeof reshuffleCard, (project: Project, index: number, seed: Seed) => Project>,
  Reads<
    typeof swapSymbol,
    (project: Project, index: number, replacement: DeckSymbol, seed: Seed) => Project
  >,
  Reads<typeof withPaper, (project: Project, changes: Partial<PaperSettings>) => Project>,
  Reads<typeof writeProject, (project: Project) => string>,
];
