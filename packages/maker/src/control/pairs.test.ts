import { dealtSymbols, sidesOf, writeProject } from '@sprout-arcade/dobble-print/maker';
import { describe, expect, it } from 'vitest';
import { isProjectFile } from '../storage/project-file.js';
import { idle, open, project, words } from '../testing/maker.js';
import type { Maker } from './controller.js';
import { numberBonds, pictureNames, timesTables } from './ready-sets.js';
import type { Cell, Row } from './rows.js';

const PETS = words('chien/dog', 'chat/cat', 'lapin/rabbit');

const tile = (name: string) =>
  new File(
    [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 9"><rect width="${name.length}" height="5"/></svg>`,
    ],
    `${name}.svg`,
  );

const shown = (maker: Maker) =>
  maker.getState().draft.own.map((symbol) =>
    sidesOf(symbol)
      .map(({ text, picture }) => (picture ? `[${text}]` : text))
      .join('/'),
  );

/** Acts, and gives the state once all the work that it started is done. */
async function after(maker: Maker, act: (maker: Maker) => unknown) {
  await act(maker);
  await idle(maker);
  return maker.getState();
}

const edit = (maker: Maker, changed: Record<string, Row>, added: Row[] = []) =>
  after(maker, () =>
    maker.editRows({ changed: new Map(Object.entries(changed)), added }, () => undefined),
  );

async function withRows(rows: Row[]) {
  const opened = await open();
  await after(opened.maker, (maker) => maker.addRows(rows));
  return opened;
}

it('makes two packs of pairs, or one if asked, and keeps them for the next visit', async () => {
  const { maker, database } = await withRows(PETS);
  expect(maker.getState().project).toMatchObject({ packs: 2, cards: { length: 6 } });
  const mixed = await after(maker, () => maker.choose({ packs: 1 }));
  expect(mixed.project?.cards).toHaveLength(3);
  const { draft, project: stored } = (await open(database)).maker.getState();
  expect([draft, stored]).toEqual([mixed.draft, mixed.project]);
});

it('pairs pictures with the words that were added before them', async () => {
  const { maker } = await withRows(words('le chat', 'la forêt'));
  await after(maker, () => maker.addPictures([tile('le chat'), tile('la forêt')]));
  expect(shown(maker)).toEqual(['[le chat]/le chat', '[la forêt]/la forêt']);
});

it('deals the pair that waited at the next deal, and keeps the other in the project', async () => {
  const { maker } = await withRows(words('3×4/12', '2×6/12', '2×2/4', '2×3/6'));
  const { project: next } = await after(maker, maker.dealAgain);
  expect(dealtSymbols(next!).map(({ name }) => name)).toContain('2×6 → 12');
  expect(next?.symbols.slice(3)).toMatchObject([{ name: '3×4 → 12' }]);
});

it('starts a deck from another page’s list in one step, which can be undone', async () => {
  const { maker } = await withRows(words('sky', 'sea', 'sun'));
  const { draft } = await after(maker, () => maker.startFrom(PETS, 'Pets'));
  expect([shown(maker), draft.print.title]).toEqual([
    ['chien/dog', 'chat/cat', 'lapin/rabbit'],
    'Pets',
  ]);
  maker.undo();
  expect(shown(maker)).toEqual(['sky', 'sea', 'sun']);
});

describe('the table', () => {
  it('gives a side a picture, and moves no card of the other pack', async () => {
    const { maker } = await withRows(PETS);
    const before = maker.getState().project!.cards;
    const { picture } = await new Promise<Cell>((resolve) =>
      maker.readPicture(tile('photo'), resolve),
    );
    const state = await edit(maker, { 'chat → cat': [{ name: 'chat' }, { name: 'cat', picture }] });
    expect(shown(maker)).toEqual(['chien/dog', 'chat/[cat]', 'lapin/rabbit']);
    expect(state.project?.cards.slice(0, 3)).toEqual(before.slice(0, 3));
  });

  it('joins a picture and a word, removes a row and adds one', async () => {
    const { maker } = await withRows(words('le chat', 'sky'));
    const { draft } = await after(maker, () => maker.addPictures([tile('IMG 1')]));
    await edit(maker, { 'IMG 1': [draft.own[2]!, { name: 'le chat' }], sky: [] }, words('mer/sea'));
    expect(shown(maker)).toEqual(['[IMG 1]/le chat', 'mer/sea']);
  });

  it('takes a side that is like another’s, and then deals only one of them', async () => {
    const { maker } = await withRows([...PETS, ...words('vache/cow', 'coq/cock', 'âne/ass')]);
    const state = await edit(maker, { 'chat → cat': words('toutou/Dog')[0]! });
    expect(shown(maker)[1]).toBe('toutou/Dog');
    expect(dealtSymbols(state.project!).map(({ name }) => name)).not.toContain('toutou → Dog');
  });

  it('changes nothing if any row cannot be printed', async () => {
    const { maker } = await withRows(PETS);
    const { draft } = maker.getState();
    expect(await edit(maker, { 'chat → cat': [] }, words('rune/ᚠ'))).toMatchObject({
      draft,
      notices: [{ code: 'word-undrawable' }],
    });
  });
});

describe('built-in pictures', () => {
  it('keep their cards when one is renamed', async () => {
    const { maker, names } = await open();
    await after(maker, () =>
      maker.swap('apple', { ...maker.getState().draft.builtIns[0]!, name: 'Bramley' }),
    );
    expect([names()?.[0], maker.getState().project?.cards]).toEqual(['Bramley', project.cards]);
  });

  it('keep the deck full as they are removed, and do not come back', async () => {
    const { maker, names } = await open();
    const removed: string[] = [];
    for (const at of [0, 6, 6]) {
      removed.push(names()![at]!);
      await after(maker, () => maker.remove(removed.at(-1)!));
      expect(names()?.filter((name) => !removed.includes(name))).toHaveLength(7);
    }
  });

  it('have their words set again when the language changes, here or on another page', async () => {
    const { maker, host, names, database } = await open();
    const inType = () => maker.getState().project?.symbols[0]?.word?.runs[0]?.text;
    await after(maker, () => maker.choosePairing(true));
    host.language = () => 'fr';
    await after(maker, maker.translate);
    expect([names()?.[0], inType()]).toEqual(['pomme', 'pomme']);
    const later = await open(database);
    await after(later.maker, later.maker.translate);
    expect(later.names()?.[0]).toBe('apple');
  });

  it('are known in an opened project, whatever its name, and so is their pairing', async () => {
    const made = await withRows(words('sky', 'sea'));
    made.maker.chooseFill(true);
    const saved = (await after(made.maker, (maker) => maker.choosePairing(true))).project!;
    const file = new File([writeProject(saved)], 'class.json');
    expect(await Promise.all([file, new File(['["a"]'], 'a.json')].map(isProjectFile))).toEqual([
      true,
      false,
    ]);

    const { maker } = await open();
    expect(await after(maker, () => maker.openProject(file))).toMatchObject({
      project: saved,
      draft: { pair: true, fill: true, packs: 2, own: [{ name: 'sky' }, { name: 'sea' }] },
    });
    const { project: unpaired } = await after(maker, () => maker.choosePairing(false));
    expect(unpaired?.symbols.map(({ name }) => name)).toEqual(
      saved.symbols.map(({ name }) => name),
    );
    expect(unpaired?.symbols.filter(({ word }) => word)).toHaveLength(2);
  });
});

it('offers times tables, number bonds and the pictures’ names', async () => {
  expect(timesTables([7, 8], [8, 9])).toEqual(words('7×8/56', '7×9/63', '8×8/64', '8×9/72'));
  expect(numberBonds([2, 2])).toEqual(words('0+?=2/2', '1+?=2/1', '2+?=2/0'));
  expect((await pictureNames('starter', ['fr', 'es']))[0]).toEqual(words('pomme/manzana')[0]);
  const { maker } = await withRows(await pictureNames('starter', ['picture', 'zh-Hans']));
  expect(shown(maker)[0]).toBe('[苹果]/苹果');
});
