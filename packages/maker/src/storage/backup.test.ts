import { readFileSync } from 'node:fs';
import {
  planImport,
  readExport,
  writeBackup,
  type Exported,
  type Replacement,
} from '@sprout-arcade/play/backup';
import { expect, it } from 'vitest';
import { isMakersItem, makerFormats } from './backup.js';
import { ITEMS, type Texts } from './work-store.js';

const sample = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const draft = sample('../../samples/version-1.draft.json');
const project = sample('../../../dobble-print/samples/version-1.deck.json');
const otherDraft = draft.replace(/"fill":\s*(\w+)/, (_, is) => `"fill":${String(is !== 'true')}`);

function plan(mine: Texts, theirs: Texts, replace?: Replacement) {
  const file = readExport(writeBackup(theirs)!) as Exported;
  const { changes, notes } = planImport(mine, file, { formats: makerFormats(), now: 9, replace });
  return { changes, outcomes: notes.map(({ outcome }) => outcome) };
}

it('a backup carries what release 1.0.0 set aside under a name with the time in it', () => {
  const stored = {
    'maker-draft.damaged-1767225600000.json': '{"cut',
    'maker-project.newer-1767225600000.deck.json': '{"version":2}',
    'replaced/5/maker-draft.json': 'old',
  };
  expect(plan({}, stored).changes).toEqual(stored);
  expect([...Object.keys(stored), 'preferences.json'].filter(isMakersItem)).toHaveLength(3);
});

it('an imported deck replaces another only on request, draft and project together', () => {
  const mine = { [ITEMS.draft]: draft, [ITEMS.project]: project };
  const theirs = { [ITEMS.draft]: otherDraft };
  expect(plan(mine, mine)).toEqual({ changes: {}, outcomes: [] });
  expect(plan(mine, theirs)).toEqual({ changes: {}, outcomes: ['conflict'] });
  expect(plan(mine, theirs, 'deck')).toStrictEqual({
    changes: { [ITEMS.draft]: otherDraft, [ITEMS.project]: undefined },
    outcomes: ['replaced'],
  });
});

it('a project of 68 MB is exported, and imported whole', () => {
  const large = project.replace(/(jpeg;base64,[\w+/]+)=*/, `$1${'A'.repeat(68_000_000)}`);
  expect(large.length).toBeGreaterThan(68_000_000);
  const { changes, outcomes } = plan({}, { [ITEMS.draft]: draft, [ITEMS.project]: large });
  expect([outcomes, changes[ITEMS.project] === large]).toEqual([['added'], true]);
});
