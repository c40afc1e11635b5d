import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { createSettings, type SettingsStore } from '../../settings.js';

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

/** Opens the stored looks. */
export function createLookSettings(host: Host): SettingsStore<LookSettings> {
  const schema = z.object({
    look: z.enum(LOOKS),
    hasMinimap: z.boolean(),
    hasMusic: z.boolean(),
    zoom: z.enum(ZOOMS),
  });
  return createSettings(host, 'byow-looks.json', jsonFormat(schema), DEFAULTS);
}
