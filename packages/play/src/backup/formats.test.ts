import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unusedName } from '../set-aside.js';
import { readExport, type Exported } from './file.js';
import { gameFormats, type AnyFormat } from './formats.js';

const sample = readFileSync(new URL('../../samples/version-1.backup.json', import.meta.url));
const { stored } = readExport(sample) as Exported;
const formatsOf = (name: string) => gameFormats().filter(({ names }) => names.test(name));

it('lists every stored format that a storage folder exports', async () => {
  const files = readdirSync(new URL('..', import.meta.url), { recursive: true, encoding: 'utf8' });
  const found: string[] = [];
  for (const file of files.filter((name) => /storage[/\\][\w-]+\.ts$/.test(name))) {
    const exported = (await import(`${import.meta.dirname}/../${file}`)) as object;
    for (const [name, value] of Object.entries(exported) as [string, unknown][]) {
      if (!name.endsWith('Format')) continue;
      const format: unknown = typeof value === 'function' ? Reflect.apply(value, null, []) : value;
      const { names } = format as Partial<AnyFormat>;
      if (names) found.push(names.source);
    }
  }
  expect(found).toContain(formatsOf('snake-scores.json')[0]!.names.source);
  expect(gameFormats().map(({ names }) => names.source)).toEqual(expect.arrayContaining(found));
});

it.each(Object.keys(stored).filter((name) => !name.startsWith('maker-')))(
  'has one format that reads %s, and none for its damaged copy',
  (name) => {
    expect(formatsOf(name).map((format) => 'value' in format.parse(stored[name]!))).toEqual([true]);
    expect(formatsOf(unusedName(name, 'damaged', () => false))).toEqual([]);
  },
);
