import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { imageMeta } from 'image-meta';
import { base64ToUint8Array } from 'uint8array-extras';
import * as z from 'zod/mini';
import { FONT_FILES, type FontId } from '../font-files.js';
import { LIMITS } from '../limits.js';
import { GRID } from '../outline.js';
import { PrintError } from '../problem.js';
import { requireDeck } from './deck-rules.js';
import { firstPack, hasTwins } from './packs.js';
import type { PlacedSymbol, Project } from './project.js';
import { cardSettingsSchema, colourSchema, paperSettingsSchema } from './settings.js';

const FORMAT = 'one-match-deck';

/** Version 2 adds `sides`, `packs` and words that are only outlines. It is written only if needed. */
const VERSION = 2;

/** Of base64: enough to pass a JPEG's colour profile and tables, and reach its size. */
const HEADER_CHARACTERS = 16_384;

const coordinate = z.number().check(z.gte(-1e6), z.lte(1e6));
const length = coordinate.check(z.gte(0.001));

const box = z.tuple([coordinate, coordinate, length, length]);

const framed = {
  box,
  outline: z
    .array(z.int().check(z.nonnegative()))
    .check(
      z.refine(
        (runs) => runs.reduce((sum, run) => sum + run, 0) === GRID * GRID && Boolean(runs[1]),
      ),
    ),
};

const shape = z.object({
  path: z.string().check(z.regex(/^M[\d\s,.eMLHVCSQTAZ-]*$/i)),
  fill: colourSchema,
  evenOdd: z.optional(z.boolean()),
});

/** Reads only a stored picture's header, so that nothing vast is ever decoded. */
function isWithinPixelLimit(source: string): boolean {
  try {
    const start = source.indexOf(',') + 1;
    const header = base64ToUint8Array(source.slice(start, start + HEADER_CHARACTERS));
    const { width, height } = imageMeta(header);
    return width * height <= LIMITS.picturePixels;
  } catch {
    return false;
  }
}

const run = z.object({
  font: z.enum(Object.keys(FONT_FILES) as FontId[]),
  text: z.string(),
  x: coordinate,
  y: coordinate,
});

const side = z.object({
  name: z.string().check(z.minLength(1)),
  picture: z.optional(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('drawing'), ...framed, shapes: z.array(shape) }),
      z.object({
        kind: z.literal('raster'),
        ...framed,
        source: z
          .string()
          .check(
            z.regex(/^data:image\/(png|jpeg);base64,[\w+/]+=*$/),
            z.refine(isWithinPixelLimit),
          ),
      }),
    ]),
  ),
  word: z.optional(
    z.object({
      kind: z.literal('lettering'),
      ...framed,
      runs: z.array(run),
      underline: z.optional(box),
      shape,
      layers: z.optional(z.array(shape)),
    }),
  ),
});

const symbol = z.extend(side, { sides: z.optional(z.tuple([side, side])) });

const placed = z.object({
  symbol: z.int(),
  face: z.enum(['picture', 'word']),
  side: z.optional(z.literal([0, 1])),
  x: coordinate,
  y: coordinate,
  size: length,
  angle: coordinate,
});

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });

/** A project before its cards are laid out. */
export type Materials = Omit<Project, 'cards' | 'packs'>;

const materialsSchema = z.object({
  card: cardSettingsSchema,
  print: paperSettingsSchema,
  symbols: z.array(symbol),
});

const projectSchema = z.extend(materialsSchema, {
  cards: z.array(z.array(placed)),
  packs: z.optional(z.literal(2)),
});

function parse<Shape>(schema: z.ZodMiniType<Shape>, value: unknown): Shape {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new PrintError('project-damaged', { where: result.error.issues[0]?.path.join('.') ?? '' });
}

/** Checks symbols and settings that were kept as plain data, as strictly as those of a file. */
export function readMaterials(value: unknown): Materials {
  return parse(materialsSchema, value);
}

/** A project as the text of one JSON file, which every later release can print. */
export function writeProject({ card, print, symbols, cards, packs }: Project): string {
  const isNewer = packs ?? symbols.some(({ word, sides }) => sides ?? word?.runs.length === 0);
  const version = isNewer ? VERSION : 1;
  return `${JSON.stringify({ format: FORMAT, version, card, print, packs, cards, symbols })}\n`;
}

/** Whether a file, or its start, says that it is a project, whatever its name. */
export function isProject(start: Uint8Array): boolean {
  const text = legacyHookDecode(start);
  return new RegExp(String.raw`^\s*\{[^]*?"format"\s*:\s*"${FORMAT}"`).test(text);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new PrintError('not-a-project');
  }
}

/** Reads and checks what `writeProject` wrote, as text, UTF-8, or UTF-16 with a byte-order mark. */
export function readProject(file: string | Uint8Array): Project {
  if (file.length > LIMITS.projectBytes) {
    throw new PrintError('project-too-large', { limit: LIMITS.projectBytes / 1e6 });
  }
  const json = parseJson(typeof file === 'string' ? file : legacyHookDecode(file));
  const version = headerSchema.safeParse(json).data?.version;
  if (version === undefined) throw new PrintError('not-a-project');
  if (version > VERSION) throw new PrintError('project-newer', { version });

  const project = parse(projectSchema, json);
  const { symbols, cards } = project;
  const lacksFace = ({ symbol, face, side = 0 }: PlacedSymbol): boolean =>
    !(symbols[symbol]?.sides?.[side] ?? symbols[symbol])?.[face];
  const faceless = cards.findIndex((card) => card.some(lacksFace));
  if (faceless >= 0) throw new PrintError('project-damaged', { where: `cards.${faceless}` });
  if (!hasTwins(project)) throw new PrintError('project-damaged', { where: 'packs' });
  requireDeck(
    symbols,
    firstPack(project).cards.map((card) => card.map((at) => at.symbol)),
  );
  return project;
}
