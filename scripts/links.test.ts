import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from './libraries.js';

const PAGES = execFileSync('git', ['ls-files', '*.md'], { cwd: ROOT, encoding: 'utf8' })
  .trimEnd()
  .split('\n')
  .filter((page) => existsSync(join(ROOT, page)));

const proseOf = (file: string) => readFileSync(file, 'utf8').replaceAll(/```.*?```/gs, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(file: string) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(link: string, from: string) {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(from), path) : from;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

it.each(PAGES)('every relative link in %s leads to a file, and to its heading', (page) => {
  const file = join(ROOT, page);
  const links = [...proseOf(file).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link!);
  expect(links.filter((link) => !resolves(link, file))).toEqual([]);
});
