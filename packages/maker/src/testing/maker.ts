import { largestDeck } from '@sprout-arcade/dobble-core';
import { layOutDeck, writeProject } from '@sprout-arcade/dobble-print/maker';
import { loadBuiltIns } from '../control/built-ins.js';
import { openMaker, type Maker } from '../control/controller.js';
import { newDraft } from '../control/draft.js';
import { wordRows } from '../control/rows.js';
import { draftFormat } from '../storage/draft-format.js';
import { ITEMS } from '../storage/work-store.js';
import { memoryDatabase, testHost } from './host.js';

/** Rows of words, in which a slash parts the sides of a pair. */
export const words = (...texts: string[]) => wordRows(texts.map((text) => text.split('/')));

export const starter = await loadBuiltIns('starter', 'en');
export const project = await layOutDeck({ symbols: starter, cards: largestDeck(7, 3), seed: 1 });
export const STORED = {
  [ITEMS.draft]: draftFormat.stringify({ ...newDraft(starter), set: 'starter' }),
  [ITEMS.project]: writeProject(project),
};

export const idle = ({ jobs }: Maker) =>
  new Promise<void>((resolve) => {
    const check = () => (jobs.getState().length === 0 ? resolve() : undefined);
    jobs.subscribe(() => queueMicrotask(check));
    check();
  });

/** A maker with the seven starter cards, unless the database holds something else. */
export async function open(database = memoryDatabase(STORED)) {
  const host = testHost(database);
  const maker = await openMaker(host);
  await idle(maker);
  const names = () => maker.getState().project?.symbols.map(({ name }) => name);
  return { maker, host, database, names };
}
