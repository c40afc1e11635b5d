import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

const PACKAGE = join(import.meta.dirname, '..');

/** The folder that holds one folder of frozen programs for each release. */
export const SAMPLES = join(PACKAGE, 'samples');

/** Makes a temporary outside project: a release's programs, with today's builds installed. */
export function createProject(release: string): string {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'arcade-compat-')));
  cpSync(join(SAMPLES, release), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  for (const name of Object.keys(manifest.devDependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(PACKAGE, 'node_modules', name)), link, 'junction');
  }
  return project;
}

/** Deletes a project. The builds that it links to stay. */
export function removeProject(project: string): void {
  rmSync(project, { recursive: true, maxRetries: 5 });
}

/** A replacement of text in a package's built code and declarations. */
export type Edit = readonly [pattern: RegExp, replacement: string];

/** Replaces a project's link to one of our packages with an edited copy of its build. */
export function editBuild(project: string, name: string, edits: readonly Edit[]): void {
  const copy = join(project, 'node_modules/@sprout-arcade', name);
  const original = realpathSync(copy);
  rmSync(copy);
  for (const part of ['package.json', 'dist']) {
    cpSync(join(original, part), join(copy, part), { recursive: true });
  }
  symlinkSync(join(original, 'node_modules'), join(copy, 'node_modules'), 'junction');

  const files = readdirSync(join(copy, 'dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .map((file) => join(copy, 'dist', file));
  for (const [pattern, replacement] of edits) {
    const matching = files.filter((file) => readFileSync(file, 'utf8').search(pattern) >= 0);
    if (matching.length === 0) throw new Error(`Nothing in ${name} matches ${String(pattern)}.`);
    for (const file of matching) {
      writeFileSync(file, readFileSync(file, 'utf8').replace(pattern, replacement));
    }
  }
}
