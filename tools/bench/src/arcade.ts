import { fileURLToPath } from 'node:url';

/** The built command, which `pnpm bench` builds first. */
export const ARCADE = fileURLToPath(new URL('../../../apps/cli/dist/index.js', import.meta.url));
