import { LEVELS, type Setup } from '@sprout-arcade/byow-core/expedition';
import * as z from 'zod/mini';
import type { Host } from '../../../host.js';
import { createSettings, settingsFormat, type SettingsStore } from '../../../settings.js';
import type { StoredFormat } from '../../../stored-format.js';
import { HERO_KINDS } from './run-record.js';

/** What the player last chose for a new expedition. */
export type Choices = Omit<Setup, 'seed'>;

/** The stored choices. */
export function choicesFormat(): StoredFormat<Choices> {
  const level = z.int().check(z.gte(1), z.lte(LEVELS.length));
  const schema = z.object({ hero: z.enum(HERO_KINDS), level, isRelaxed: z.boolean() });
  return settingsFormat(/^byow-choices\.json$/, schema);
}

/** Opens the stored choices. */
export function createChoices(host: Host): SettingsStore<Choices> {
  const defaults: Choices = { hero: 'gardener', level: 1, isRelaxed: false };
  return createSettings(host, 'byow-choices.json', choicesFormat(), defaults);
}
