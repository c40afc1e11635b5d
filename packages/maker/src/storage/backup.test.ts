import { expect, it } from 'vitest';
import { memoryDatabase } from '../testing/host.js';
import { restoreWork, splitBackup } from './backup.js';
import { createWorkStore, ITEMS } from './work-store.js';

it('a backup carries what release 1.0.0 set aside under a name with the time in it', async () => {
  const stored = {
    'maker-draft.damaged-1767225600000.json': '{"cut',
    'maker-project.newer-1767225600000.deck.json': '{"version":2}',
    'replaced/5/maker-draft.json': 'old',
  };
  const backup = await createWorkStore(memoryDatabase(stored)).readAllLatest();
  const { maker, rest } = splitBackup({ ...backup, 'preferences.json': '{}' });
  const other = memoryDatabase();
  await restoreWork(createWorkStore(other), maker, 9);
  expect([await other.readAll(), rest]).toEqual([stored, { 'preferences.json': '{}' }]);
});

it('an imported draft replaces the project too, and both are kept', async () => {
  const database = memoryDatabase({ [ITEMS.draft]: 'draft', [ITEMS.project]: 'project' });
  expect(await restoreWork(createWorkStore(database), { [ITEMS.draft]: 'new' }, 9)).toBe(2);
  expect(await database.readAll()).toEqual({
    'maker-draft.json': 'new',
    'replaced/9/maker-draft.json': 'draft',
    'replaced/9/maker-project.deck.json': 'project',
  });
});
