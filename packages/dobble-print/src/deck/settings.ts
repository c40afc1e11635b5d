import * as z from 'zod/mini';
import { LIMITS } from '../limits.js';
import { PrintError } from '../problem.js';
import type { CardSettings, PaperSettings } from './project.js';

/** A colour as `#rrggbb`. */
export const colourSchema = z.string().check(z.regex(/^#[\da-f]{6}$/i));

const RANGES_MM = {
  sizeMm: [LIMITS.minSizeMm, LIMITS.maxSizeMm],
  smallestMm: [0, LIMITS.maxSizeMm],
  bleedMm: [0, LIMITS.bleedMm],
} as const;

const within = ([least, most]: readonly [number, number]): z.ZodMiniNumber =>
  z.number().check(z.gte(least), z.lte(most));

/** Valid `CardSettings`. */
export const cardSettingsSchema: z.ZodMiniType<CardSettings> = z.object({
  shape: z.enum(['round', 'square']),
  sizeMm: within(RANGES_MM.sizeMm),
  smallestMm: within(RANGES_MM.smallestMm),
});

/** Valid `PaperSettings`. */
export const paperSettingsSchema: z.ZodMiniType<PaperSettings> = z.object({
  title: z.string().check(z.maxLength(LIMITS.wordLength)),
  paper: z.enum(['a4', 'letter']),
  background: colourSchema,
  bleedMm: within(RANGES_MM.bleedMm),
  cutLines: z.boolean(),
  backs: z.boolean(),
  guide: z.boolean(),
});

/** Lays changes over settings, passing over those that are undefined, and checks the result. */
export function changeSettings<Settings extends object>(
  schema: z.ZodMiniType<Settings>,
  settings: Settings,
  changes: Partial<Settings> = {},
): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const changed: Record<string, unknown> = { ...settings, ...Object.fromEntries(given) };
  const result = schema.safeParse(changed);
  if (result.success) return result.data;

  const setting = String(result.error.issues[0]?.path[0]);
  const value = String(changed[setting]);
  if (setting === 'title') {
    throw new PrintError('word-too-long', { word: value, limit: LIMITS.wordLength });
  }
  const range = Object.entries(RANGES_MM).find(([name]) => name === setting)?.[1];
  throw range
    ? new PrintError('setting-range', { setting, value, least: range[0], most: range[1] })
    : new PrintError('bad-setting', { setting, value });
}
