import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where saves and settings are kept: `ARCADE_HOME`, or the system's place for a user's data. */
export function dataFolder(): string {
  const chosen = process.env.ARCADE_HOME ?? '';
  return chosen === '' ? envPaths('sprout-arcade', { suffix: '' }).data : resolve(chosen);
}
