import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ROOT } from '../libraries.js';
import { licenceNotices } from './notices.js';

const TERMS = 'You may do as you like with this. '.repeat(10).trim();
const scratch = mkdtempSync(join(tmpdir(), 'arcade-licences-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Installs a package with these files, and gives the path of one of its modules. */
function install(name: string, files: Record<string, string>, dependencies = {}) {
  const folder = join(scratch, 'node_modules/.pnpm/any/node_modules', name);
  mkdirSync(folder, { recursive: true });
  const manifest = JSON.stringify({ name, version: '1.2.3', license: 'MIT', dependencies });
  for (const [file, text] of Object.entries({ ...files, 'package.json': manifest }))
    writeFileSync(join(folder, file), text);
  return join(folder, 'lib/index.js');
}

it('gives each package’s licence and notice once', () => {
  const file = install('@some/one', { 'Licence.md': TERMS, NOTICE: 'Made by someone.' });
  const notices = licenceNotices([file, `${file}?url`, join(ROOT, 'apps/web/index.html')], ROOT);
  expect(notices.split('\n\n\n').slice(1)).toEqual([
    `# @some/one 1.2.3\n\n${TERMS}\n\nMade by someone.\n`,
  ]);
});

it('gives the licences of a package’s dependencies, which it may have copied into itself', () => {
  install('inner', { LICENSE: TERMS }, { outer: '1' });
  const file = install('outer', { LICENSE: TERMS }, { inner: '1' });
  expect(licenceNotices([file], ROOT)).toContain(`# inner 1.2.3\n\n${TERMS}`);
});

it.each([
  ['bare', { 'README.md': 'MIT' }],
  ['linked', { LICENSE: 'See the MIT licence.' }],
])('refuses the package %s, which only names its licence', (name, files) => {
  expect(() => licenceNotices([install(name, files)], ROOT)).toThrow(
    `${name} 1.2.3 would ship without its licence. Put the text in scripts/licences/texts/${name}.txt.`,
  );
});

it('adds the terms that a package was published without', () => {
  expect(licenceNotices([install('brotli', {})], ROOT)).toContain('Apache License');
});

it.each([
  ['licences/libraries.txt', 'fastify abstract-logging pg-types pgpass'],
  [
    'web/licences.txt',
    'react pdfkit brotli dfa @noble/ciphers saxen @fontsource-variable/nunito workbox-core workbox-precaching',
  ],
])('the built %s has the licences of %s', (file, names) => {
  const shipped = readFileSync(join(ROOT, 'apps/cli/dist', file), 'utf8');
  for (const name of names.split(' ')) expect(shipped).toContain(`\n# ${name} `);
});

it.each(['licences/credits.txt', 'web/credits.txt'])(
  'the built %s has the terms of the pictures, fonts and words',
  (file) => {
    const shipped = readFileSync(join(ROOT, 'apps/cli/dist', file), 'utf8');
    for (const path of [
      'dobble-print/LICENSE-cldr',
      'dobble-print/LICENSE-fluent-emoji',
      'dobble-print/LICENSE-noto-sans',
      'dobble-print/LICENSE-twemoji',
      'wordle-core/CREDITS.txt',
    ])
      expect(shipped).toContain(readFileSync(join(ROOT, 'packages', path), 'utf8').trim());
  },
);
