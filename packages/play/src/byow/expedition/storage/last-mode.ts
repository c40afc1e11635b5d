import * as z from 'zod/mini';
import { jsonFormat } from '../../../format.js';
import type { Host } from '../../../host.js';
import { openSlot } from '../../../slot.js';
import type { StoredFormat } from '../../../stored-format.js';

const MODES = ['expedition', 'classic'] as const;

type Mode = (typeof MODES)[number];

/** The stored mode. It tells what was done on this device, so an import does not change it. */
export function lastModeFormat(): StoredFormat<Mode> {
  return {
    ...jsonFormat<Mode>(z.enum(MODES)),
    kind: 'settings',
    names: /^byow-last-mode\.json$/,
    merge: (mine) => mine,
  };
}

interface LastMode {
  readonly read: () => Mode;
  readonly write: (mode: Mode) => void;
}

/** Opens the mode that was played last. Until one is stored, any save of Classic's is the older. */
export function openLastMode(host: Host): LastMode {
  const slot = openSlot(host, 'byow-last-mode.json', lastModeFormat());
  const read = (): Mode => slot.peek() ?? 'expedition';
  return {
    read,
    write(mode) {
      if (mode !== read()) slot.save(mode);
    },
  };
}
