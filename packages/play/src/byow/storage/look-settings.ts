import * as z from 'zod/mini';
import type { Host } from '../../host.js';
import { createSettings, settingsFormat, type SettingsStore } from '../../settings.js';
import type { StoredFormat } from '../../stored-format.js';

/** The themes that a world can be drawn in, in menu order. */
export const LOOKS = ['cellar', 'grove', 'frost', 'ember'] as const;

/** One of `LOOKS`. */
export type Look = (typeof LOOKS)[number];

/** How close the browser's camera comes, in menu order. */
export const ZOOMS = ['far', 'near', 'close'] as const;

/** One of `ZOOMS`. */
export type Zoom = (typeof ZOOMS)[number];

/** The looks that are remembered between visits. */
export interface LookSettings {
  readonly look: Look;
  readonly hasMinimap: boolean;
  readonly hasMusic: boolean;
  readonly zoom: Zoom;
}

const DEFAULTS: LookSettings = { look: 'cellar', hasMinimap: true, hasMusic: true, zoom: 'near' };

/** The stored looks. */
export function looksFormat(): StoredFormat<LookSettings> {
  const schema = z.object({
    look: z.enum(LOOKS),
    hasMinimap: z.boolean(),
    hasMusic: z.boolean(),
    zoom: z.enum(ZOOMS),
  });
  return settingsFormat(/^byow-looks\.json$/, schema);
}

/** Opens the stored looks. */
export function createLookSettings(host: Host): SettingsStore<LookSettings> {
  return createSettings(host, 'byow-looks.json', looksFormat(), DEFAULTS);
}
