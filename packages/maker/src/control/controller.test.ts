import { largestDeck } from '@sprout-arcade/dobble-core';
import { cardNames, PrintError, writeProject } from '@sprout-arcade/dobble-print/maker';
import { loadFont } from '@sprout-arcade/dobble-print/node';
import { writeDeckFile } from '@sprout-arcade/lists';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ITEMS } from '../storage/work-store.js';
import { memoryDatabase, testHost } from '../testing/host.js';
import { idle, open, project, starter, STORED, words } from '../testing/maker.js';
import { loadBuiltIns } from './built-ins.js';
import { openMaker, type Maker } from './controller.js';
import { planOf } from './draft.js';

describe('editing', () => {
  it('sets words in the user’s font, and keeps them when a file is no font', async () => {
    const { maker } = await open();
    const runs = () => maker.getState().project?.symbols.map(({ word }) => word?.runs.length);
    maker.addRows(words('sky', 'sea'));
    maker.chooseFont(new File([new Uint8Array(await loadFont('latin'))], 'mine.woff'));
    maker.addRows(words('sun'));
    await idle(maker);
    expect(runs()).toEqual([0, 0, 0]);

    maker.chooseFont(new File(['text'], 'notes.ttf'));
    await idle(maker);
    expect(maker.getState().notices).toEqual([
      { code: 'font-unavailable', values: { file: 'notes.ttf' } },
    ]);
    expect(maker.font.getState()?.name).toBe('mine.woff');

    maker.chooseFont(null);
    await idle(maker);
    expect(runs()).toEqual([1, 1, 1]);
  });

  it('makes a deck of words in the order in which they were added, and keeps it for the next visit', async () => {
    const { maker, database, names } = await open();
    const added: string[] = [];
    maker.addRows(words('sky', 'sea'), () => added.push('first'));
    maker.addRows(words('sun', 'sky'), () => added.push('second'));
    await idle(maker);
    expect([names(), added]).toEqual([
      ['sky', 'sea', 'sun'],
      ['first', 'second'],
    ]);
    expect(maker.getState().notices).toMatchObject([{ code: 'word-repeated' }]);
    expect((await open(database)).maker.getState().project).toEqual(maker.getState().project);
  });

  it('moves only the three cards of a swapped symbol, and undoes that', async () => {
    const { maker } = await open();
    const before = maker.getState().project!;
    maker.swap('apple', { name: 'pear' }, true);
    await idle(maker);
    const { cards } = maker.getState().project!;
    const moved = cards.filter(
      (card, at) => JSON.stringify(card) !== JSON.stringify(before.cards[at]),
    );
    expect(moved).toHaveLength(3);
    maker.undo();
    expect(maker.getState()).toMatchObject({ project: before, canUndo: false });
  });

  it('drops a layout that a later change overtakes, but keeps paper chosen meanwhile', async () => {
    const { maker } = await open();
    maker.choose({ cardCount: 5 });
    maker.choose({ cardCount: 2 });
    maker.setPaper({ paper: 'letter' });
    await idle(maker);
    expect(maker.getState().project).toMatchObject({
      cards: { length: 2 },
      print: { paper: 'letter' },
    });
  });

  it('says why cards cannot be laid out, and goes on showing the last ones', async () => {
    const { maker } = await open();
    maker.choose({ card: { ...project.card, sizeMm: 1 } });
    await idle(maker);
    expect(maker.getState()).toMatchObject({
      project: null,
      shown: project,
      fault: { code: 'setting-range' },
    });
  });

  it('names a file that is no project, and keeps the deck', async () => {
    const { maker } = await open();
    maker.openProject(new File(['{}'], 'notes.deck.json'));
    await idle(maker);
    expect(maker.getState()).toMatchObject({
      project,
      notices: [{ code: 'not-a-project', file: 'notes.deck.json' }],
    });
  });

  it('keeps the card size of a project that the command made with --per-card 14', async () => {
    const symbols = await loadBuiltIns('medley', 'en');
    const cards = largestDeck(100, 14).map((card) =>
      card.map((symbol) => ({ ...project.cards[0]![0]!, symbol })),
    );
    const text = writeProject({ ...project, symbols: symbols.slice(0, 100), cards });
    const { maker } = await open();
    maker.openProject(new File([text], 'large.deck.json'));
    await idle(maker);
    expect(planOf(maker.getState().draft).offer?.symbolsPerCard).toBe(14);
  });

  it('takes a picture that would hardly show, added or swapped in, and warns of it', async () => {
    const pale = (name: string, width: number) =>
      new File(
        [
          `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="${width}" height="5" fill="#fff"/></svg>`,
        ],
        `${name}.svg`,
      );
    const { maker, names } = await open();
    maker.swapForFile(names()![0]!, pale('snow', 4));
    await idle(maker);
    expect(names()).toContain('snow');
    expect(maker.getState().notices).toEqual([
      { code: 'warning.faint', values: { name: 'snow.svg' } },
    ]);
    maker.addPictures([pale('milk', 7)]);
    await idle(maker);
    expect(maker.getState().draft.own.map(({ name }) => name)).toContain('milk');
    expect(maker.getState().notices).toEqual([
      { code: 'warning.faint', values: { name: 'milk.svg' } },
    ]);
  });

  it('follows the language with the pictures’ names, and moves no card', async () => {
    const { maker, host, names } = await open();
    host.language = () => 'fr';
    await maker.translate();
    expect(names()?.slice(0, 2)).toEqual(['pomme', 'étoile']);
    expect(maker.getState().project?.cards).toEqual(project.cards);
  });
});

describe('the cards', () => {
  it('stay, here and in storage, when a swap fails', async () => {
    const database = memoryDatabase(STORED);
    const runTask = () => Promise.reject(new PrintError('name-repeated', { name: 'pear' }));
    const maker = await openMaker({ ...testHost(database), runTask });
    maker.swap('apple', { ...starter[0]!, name: 'pear' });
    await idle(maker);
    await expect.poll(() => maker.getState().notices).toHaveLength(1);
    expect(maker.getState()).toMatchObject({ project, canUndo: false });
    expect(await database.readAll()).toEqual(STORED);
  });

  it.each<[string, (maker: Maker) => void]>([
    ['a reshuffle', (maker) => maker.choose({})],
    ['a new size', (maker) => maker.choose({ cardCount: 2 })],
    ['a swap', (maker) => maker.swap('apple', { name: 'pear' }, true)],
  ])('stay when %s is cancelled', async (_, act) => {
    const { maker, database } = await open();
    act(maker);
    maker.cancel();
    expect(maker.getState()).toMatchObject({ project, canUndo: false, draft: { cardCount: null } });
    expect((await open(database)).maker.getState().project).toEqual(project);
  });

  it('stay on show beside new symbols whose layout is cancelled, and can be gone back to', async () => {
    const { maker } = await open();
    maker.choose({ own: starter.slice(0, 3) });
    maker.cancel();
    expect(maker.getState()).toMatchObject({ shown: project, draft: { own: { length: 3 } } });
    maker.goBack();
    expect(maker.getState()).toMatchObject({ project, draft: { own: [] } });
  });
});

describe('an old tab', () => {
  async function openTwo() {
    const old = await open();
    const newer = await open(old.database);
    newer.maker.addRows(words('sky', 'sea', 'sun'));
    await idle(newer.maker);
    return { ...old, stored: await old.database.readAll() };
  }

  it('changes nothing that another has stored, shows that instead, and cannot undo it', async () => {
    const { maker, database, stored, names } = await openTwo();
    maker.reshuffle(0);
    maker.setPaper({ title: 'Class 4' });
    await expect.poll(names).toEqual(['sky', 'sea', 'sun']);
    expect(maker.getState()).toMatchObject({ notices: [{ code: 'outdated' }], canUndo: false });
    expect(await database.readAll()).toEqual(stored);
  });

  it('adds to what another has added', async () => {
    const { maker, database } = await openTwo();
    maker.addRows(words('moon'));
    await idle(maker);
    const { own } = (await open(database)).maker.getState().draft;
    expect(own.map(({ name }) => name)).toEqual(['sky', 'sea', 'sun', 'moon']);
  });

  it('drops a change made while it is catching up', async () => {
    const { maker, database, stored } = await openTwo();
    const refreshing = maker.refresh();
    maker.reshuffle(0);
    await refreshing;
    expect(await database.readAll()).toEqual(stored);
  });
});

describe('downloading', () => {
  it('gives one file for a double tap, of the cards that are still being laid out', async () => {
    const { maker, host } = await open();
    maker.choose({ cardCount: 2 });
    const saved = await Promise.all([maker.download('json'), maker.download('json')]);
    expect(saved.map((file) => file?.name)).toEqual(['one-match.json', undefined]);
    const cards = cardNames(maker.getState().project!);
    expect(cards).toHaveLength(2);
    expect(await Promise.all(host.files.map((file) => file.text()))).toEqual([
      writeDeckFile(cards, 'json'),
    ]);
  });

  it('zips a picture of each card', async () => {
    const { maker, host } = await open();
    await maker.download('svg');
    const zip = unzipSync(new Uint8Array(await host.files[0]!.arrayBuffer()));
    expect(Object.keys(zip)).toEqual([1, 2, 3, 4, 5, 6, 7].map((card) => `card-${card}.svg`));
  });

  it('gives nothing once cancelled', async () => {
    const { maker, host } = await open();
    const saving = maker.download('svg');
    maker.jobs.cancel();
    expect([await saving, host.files, maker.getState().notices]).toEqual([null, [], []]);
  });
});

describe('storage', () => {
  it.each([
    ['damaged', '{"cut short'],
    ['newer', STORED[ITEMS.project].replace('"version":1', '"version":99')],
  ])(
    'sets a %s project aside beside any earlier one, and lays the draft out again',
    async (code, text) => {
      const earlier = `maker-project.deck.${code}-1.json`;
      const keptAs = `maker-project.deck.${code}-2.json`;
      const stored = { ...STORED, [ITEMS.project]: text, [earlier]: 'earlier' };
      const { host, database, names } = await open(memoryDatabase(stored));
      expect(host.problems).toEqual([{ code, name: 'maker', keptAs }]);
      expect(await database.readAll()).toMatchObject({ [earlier]: 'earlier', [keptAs]: text });
      expect(names()).toHaveLength(7);
    },
  );

  it('says when storage is full, and still has the work for a game or a backup', async () => {
    const full = { ...memoryDatabase(STORED), write: () => Promise.reject(new Error('full')) };
    const { maker, host } = await open(full);
    maker.setPaper({ title: 'Class 4' });
    await expect.poll(() => host.problems).toEqual([{ code: 'unsaved', name: 'maker' }]);
    expect(await host.store.readLatest(ITEMS.project)).toContain('Class 4');
    expect((await host.store.readAllLatest())[ITEMS.draft]).toContain('Class 4');
  });

  it('never writes over work that it could not read', async () => {
    const database = memoryDatabase(STORED);
    const host = testHost({ ...database, read: () => Promise.reject(new Error('blocked')) });
    // The classic deck that it starts with need not be laid out.
    const maker = await openMaker({ ...host, runTask: () => new Promise(() => undefined) });
    maker.setPaper({ title: 'Class 4' });
    expect(host.problems).toEqual([{ code: 'unreadable', name: 'maker' }]);
    expect(await database.readAll()).toEqual(STORED);
  });
});
