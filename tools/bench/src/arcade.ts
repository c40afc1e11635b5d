import { fileURLToPath } from 'node:url';

/** The built command, which `pnpm bench` builds first. `ARCADE_DIST` names another build. */
export const ARCADE = fileURLToPath(
  new URL(`../../../apps/cli/${process.env.ARCADE_DIST ?? 'dist'}/index.js`, import.meta.url),
);
