import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { currentSources } from './generated-sources.js';

it('the generated messages and pictures’ names are those of packages/locales', async () => {
  const sources = await currentSources();
  const stale = sources.filter(({ file, text }) => readFileSync(file, 'utf8') !== text);
  expect(sources).toHaveLength(8);
  expect(
    stale.map(({ file }) => file.pathname),
    'Run `pnpm text` in packages/dobble-print',
  ).toEqual([]);
});
