import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A package's folder, and the parts of its package.json that the checks read. */
export interface Manifest {
  readonly folder: string;
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly dependencies?: Readonly<Record<string, string>>;
}

/** The top of the repository. */
export const ROOT = join(import.meta.dirname, '..');

/** Reads the package in a folder of the repository. */
export function readManifest(path: string): Manifest {
  const folder = join(ROOT, path);
  return {
    ...(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest),
    folder,
  };
}

/** Everything under `packages/`. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => readManifest(`packages/${name}`));

/** The packages that outside programs may import. */
export const LIBRARIES = PACKAGES.filter((manifest) => !manifest.private);

/** A package's entries, without a pattern that exports a folder of other files, such as fonts. */
export function codeEntries(
  exports: NonNullable<Manifest['exports']>,
): [path: string, files: Readonly<Record<string, string>>][] {
  return Object.entries(exports).filter(([path]) => !path.endsWith('/*'));
}
