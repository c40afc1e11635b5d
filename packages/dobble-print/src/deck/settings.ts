import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { PrintError } from '../problem.js';
import type { CardSettings, PaperSettings } from './project.js';

/** A colour as `#rrggbb`. */
export const colourSchema = z.string().regex(/^#[\da-f]{6}$/i);

/** Valid `CardSettings`. */
export const cardSettingsSchema: z.ZodType<CardSettings> = z.object({
  shape: z.enum(['round', 'square']),
  sizeMm: z.number().min(LIMITS.minSizeMm).max(LIMITS.maxSizeMm),
  smallestMm: z.number().min(0).max(LIMITS.maxSizeMm),
});

/** Valid `PaperSettings`. */
export const paperSettingsSchema: z.ZodType<PaperSettings> = z.object({
  title: z.string().max(LIMITS.wordLength),
  paper: z.enum(['a4', 'letter']),
  background: colourSchema,
  bleedMm: z.number().min(0).max(LIMITS.bleedMm),
  cutLines: z.boolean(),
  backs: z.boolean(),
  guide: z.boolean(),
});

/** Lays changes over settings, passing over those that are undefined, and checks the result. */
export function changeSettings<Settings extends object>(
  schema: z.ZodType<Settings>,
  settings: Settings,
  changes: Partial<Settings> = {},
): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const result = schema.safeParse({ ...settings, ...Object.fromEntries(given) });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new PrintError('bad-setting', {
    setting: issue?.path.join('.') ?? '',
    reason: issue?.message ?? '',
  });
}
