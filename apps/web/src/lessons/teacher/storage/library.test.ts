import { writeReceipt, type Activity } from '@sprout-arcade/lessons';
import { playWith, SPELLINGS } from '@sprout-arcade/lessons/testing';
import type { Host } from '@sprout-arcade/play';
import { applyChanges, planImport, readStorage } from '@sprout-arcade/play/backup';
import { createTestHost } from '@sprout-arcade/play/testing';
import { expect, it } from 'vitest';
import { BLANK_LIST } from '../control/lists.js';
import { handOut, homeworkRecords } from '../control/records.js';
import { teacherFormats } from './formats.js';
import { openLibrary } from './library.js';

const list = (text: string) => ({ ...BLANK_LIST, text });
const textsOn = (host: Host) =>
  [...openLibrary(host).lists.getState().values()].map(({ text }) => text).sort();
const namesOn = (host: Host, id: string) =>
  openLibrary(host)
    .homework.getState()
    .get(id)
    ?.receipts.map(({ name }) => name);
const receiptOf = (name: string, activity: Activity = SPELLINGS) =>
  writeReceipt(activity, name, playWith(activity, {}))!;

function importInto(host: Host, other: Host) {
  const file = { stored: readStorage(other.storage) };
  const plan = planImport(readStorage(host.storage), file, { formats: teacherFormats(), now: 9 });
  applyChanges(host.storage, plan.changes);
  return plan.notes.map(({ outcome, kind }) => `${outcome} ${kind}`).sort();
}

it('keeps the lists of two tabs, and a list that cannot be read yet', () => {
  const host = createTestHost();
  const [first, second] = [openLibrary(host), openLibrary(host)];
  first.lists.put(first.newId(), list('cat'));
  second.lists.put(second.newId(), list('dog, "a pet'));
  expect(textsOn(host)).toEqual(['cat', 'dog, "a pet']);
});

it('holds a list that storage refuses for the rest of the visit, and says so', () => {
  const host = createTestHost();
  const write = () => {
    throw new Error('full');
  };
  const { lists, refresh } = openLibrary({ ...host, storage: { ...host.storage, write } });
  lists.put('a', list('cat'));
  refresh();
  expect(lists.getState().get('a')?.text).toBe('cat');
  expect(host.problems).toEqual([{ code: 'unsaved', name: 'lesson-lists/a.json' }]);
});

it('an import keeps both forms of a list that was changed on two devices, once', () => {
  const [mine, theirs] = [createTestHost(), createTestHost()];
  theirs.clock.ms = 5;
  for (const [host, text] of [
    [mine, 'cat'],
    [theirs, 'cats'],
  ] as const) {
    openLibrary(host).lists.put('changed', list(text));
    openLibrary(host).lists.put('same', list('dog'));
  }
  openLibrary(theirs).lists.put('new', list('owl'));
  openLibrary(theirs).passes.put('ABCDEF', { secret: 's', title: '', kind: 'spell' });
  expect(importInto(mine, theirs)).toEqual(['added lessons', 'added lists', 'apart lists']);
  expect(importInto(mine, theirs)).toEqual([]);
  expect(textsOn(mine)).toEqual(['cat', 'cats', 'dog', 'owl']);
});

it('homework keeps its receipts when it is handed out again, and gains those of another tab or device', async () => {
  const [mine, theirs] = [createTestHost(), createTestHost()];
  const [tab, otherTab, device] = [openLibrary(mine), openLibrary(mine), openLibrary(theirs)];
  const id = handOut(tab, SPELLINGS);
  await homeworkRecords(otherTab, id).addReceipts(receiptOf('Ada'));
  await homeworkRecords(tab, id).addReceipts(receiptOf('Ben'));
  expect(handOut(otherTab, SPELLINGS)).toBe(id);
  await homeworkRecords(device, handOut(device, SPELLINGS)).addReceipts(
    `${receiptOf('Ben')}\n${receiptOf('Cai')}`,
  );
  expect(importInto(mine, theirs)).toEqual(['merged homework']);
  expect(namesOn(mine, id)).toEqual(['Ada', 'Ben', 'Cai']);
  expect(handOut(tab, { ...SPELLINGS, title: 'Another class' })).not.toBe(id);
});

it('renames and removes the sender of a receipt, until the homework is deleted', async () => {
  const host = createTestHost();
  const library = openLibrary(host);
  const id = handOut(library, SPELLINGS);
  const records = homeworkRecords(library, id);
  await records.addReceipts(`${receiptOf('Ada')} ${receiptOf('Ben')}`);
  const [ada, ben] = library.homework.getState().get(id)!.receipts;
  expect(await records.rename(ada!.id, 'ben')).toEqual({ refusal: 'name-taken' });
  await records.rename(ada!.id, 'Ada L');
  await records.remove(ben!.id);
  expect(namesOn(host, id)).toEqual(['Ada L']);
  openLibrary(host).homework.remove(id);
  expect(await records.addReceipts(receiptOf('Cai'))).toEqual({ refusal: 'no-access' });
});
