import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';

/** The terms of packages that were published without them, each in a file named after its package. */
const SUPPLIED = 'scripts/licences/texts';

/** The folder of the installed package that holds a file. The repository's own files have none. */
const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^./][^/]*/;
const LICENCE_FILE = /^(licen[cs]e|copying|unlicense)/i;
const NOTICE_FILE = /^(notice|third.?party)/i;
const MATERIAL_FILE = /^(LICENSE-|CREDITS)/;

/** Anything shorter only names a licence, or links to one. */
const SHORTEST_LICENCE = 300;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly dependencies?: Readonly<Record<string, string>>;
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

/** Adds all that the packages depend on, since some hold a copy of it: pdfkit has @noble/ciphers. */
function withDependencies(folders: readonly string[]): Set<string> {
  const all = new Set(folders);
  for (const folder of all) {
    const { name, dependencies = {} } = manifestIn(folder);
    // pnpm links a package's dependencies beside it.
    const modules = folder.slice(0, -name.length);
    for (const other of Object.keys(dependencies))
      if (!other.startsWith('@types/')) all.add(realpathSync(join(modules, other)));
  }
  return all;
}

function textsIn(folder: string, names: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && names.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
}

function noticeOf(folder: string, root: string): string {
  const { name, version } = manifestIn(folder);
  const supplied = `${SUPPLIED}/${name.replace('/', '+')}.txt`;
  const licences = textsIn(folder, LICENCE_FILE);
  if (existsSync(join(root, supplied)))
    licences.push(readFileSync(join(root, supplied), 'utf8').trim());
  if (!licences.some((text) => text.length >= SHORTEST_LICENCE))
    throw new Error(
      `${name} ${version} would ship without its licence. Put the text in ${supplied}.`,
    );
  return [`# ${name} ${version}`, ...licences, ...textsIn(folder, NOTICE_FILE)].join('\n\n');
}

/**
 * The licence of the repository at `root`, and that of each installed package which one of these
 * files comes from or depends on. It throws if a package has no licence text.
 */
export function licenceNotices(files: Iterable<string>, root: string): string {
  const folders = [...files].flatMap(
    (file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace(/^\0/, ''))?.[0] ?? [],
  );
  const notices = new Set([...withDependencies(folders)].map((folder) => noticeOf(folder, root)));
  const own = `# Sprout Arcade\n\n${readFileSync(join(root, 'LICENSE'), 'utf8').trim()}`;
  return `${[own, ...[...notices].sort()].join('\n\n\n')}\n`;
}

/** The terms of the pictures, fonts and word lists that the repository's own packages hold. */
export function materialNotices(root: string): string {
  const packages = join(root, 'packages');
  const notices = readdirSync(packages, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(join(packages, name)).map((file) => [name, file] as const))
    .filter(([, file]) => MATERIAL_FILE.test(file))
    .map(([name, file]) => {
      const text = readFileSync(join(packages, name, file), 'utf8').trim();
      return `# ${name}: ${file}\n\n${text}`;
    });
  return `${notices.sort().join('\n\n\n')}\n`;
}

type Output =
  | { readonly type: 'chunk'; readonly moduleIds: readonly string[] }
  | { readonly type: 'asset'; readonly originalFileNames: readonly string[] };

/** The files that went into a bundle, as code or as copies. */
export function sourcesOf(bundle: Readonly<Record<string, Output>>): string[] {
  return Object.values(bundle).flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
  );
}
