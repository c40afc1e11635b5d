import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { cardsOf, planOf } from './draft.js';
import { openSavedWork } from './saved-work.js';

// The first release wrote this sample. Every later one must open it, so it never changes.
const sample = readFileSync(new URL('../../samples/version-1.draft.json', import.meta.url), 'utf8');

// Node has no IndexedDB.
vi.mock('./stored-project.js', () => ({
  readShelf: (shelf: string) => Promise.resolve(shelf === 'draft' ? JSON.parse(sample) : undefined),
}));

it('a draft of version 1 opens with its own words, its choices and its deck', async () => {
  const { draft } = (await openSavedWork()).work;
  expect(draft).toMatchObject({
    set: 'starter',
    fill: true,
    own: [{ name: 'cœur' }, { name: 'Łódź' }],
    print: { title: 'Class 4' },
  });
  expect(draft.stock).toHaveLength(7);
  expect(cardsOf(planOf(draft), draft.cardCount).map((card) => card.length)).toEqual([3, 3, 3, 3]);
});
