import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { LIMITS, openFile, readDeck, readList, readPairs, type ListOptions } from './index.js';
import { outcome } from './testing/outcome.js';

const text = (address: string, value: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
const rows = (...lines: string[]) =>
  lines
    .map((line, at) => {
      const cells = line.split(',').map((cell, column) => text(`${'ABC'[column]}${at + 1}`, cell));
      return `<row r="${at + 1}">${cells.join('')}</row>`;
    })
    .join('');

/** A workbook of sheets, by name, each given as the XML of its rows. */
function workbook(sheets: Record<string, string>) {
  const each = (tag: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, at) => tag(name, at + 1))
      .join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((name, id) => `<sheet name="${name}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((name, id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="${name}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.entries(sheets).map(([name, xml]) => [
        `xl/${name}.xml`,
        `<worksheet><sheetData>${xml}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

const read = async (bytes: Uint8Array, options?: ListOptions) =>
  outcome(readList(await openFile(bytes), options), (entry) => entry.text);

it('reads a list, pairs or a deck from the only sheet that is not blank', async () => {
  const list = await openFile(workbook({ blank: '', a: rows('Word,Meaning', '', 'cœur,heart') }));
  expect(readList(list)).toMatchObject({ items: [{ text: 'cœur', line: 3 }] });
  expect(readPairs(list)).toMatchObject({ items: [{ first: 'cœur', second: 'heart' }] });
  const deck = await openFile(workbook({ a: rows('1,cat,dog', '2,cat,hen', '3,dog,hen') }));
  expect(readDeck(deck)).toMatchObject({ items: [{ symbols: ['cat', 'dog'] }, {}, {}] });
});

it('asks which of several sheets to read, and takes a name or a number', async () => {
  const bytes = workbook({ farm: rows('cow'), zoo: rows('red panda') });
  expect(await read(bytes)).toEqual({ code: 'many-sheets', names: 'farm, zoo' });
  expect(await read(bytes, { sheet: 'Zoo' })).toEqual(['red panda']);
  expect(await read(bytes, { sheet: '1' })).toEqual(['cow']);
  expect(await read(bytes, { sheet: '3' })).toMatchObject({ code: 'no-sheet' });
});

it('gives numbers, truth values, dates and formulas as text', async () => {
  const cells = [
    '<c r="A1"><f>0.1+0.2</f><v>0.30000000000000004</v></c>',
    '<c r="B1" t="b"><v>1</v></c>',
    '<c r="C1" t="d"><v>2026-03-01T00:00:00Z</v></c>',
  ];
  const bytes = workbook({ a: `<row r="1">${cells.join('')}</row>` });
  expect(await read(bytes)).toEqual(['0.3', 'TRUE', '2026-03-01']);
});

it.each([
  ['a workbook that is cut short', workbook({ a: rows('cow') }).subarray(0, 200)],
  ['another kind of archive', zipSync({ 'content.xml': strToU8('<a/>') })],
  ['an .xls file', new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1])],
])('says how to save %s again', async (_, bytes) => {
  expect(await read(bytes)).toEqual({ code: 'not-workbook' });
});

it('refuses a small file that unpacks to too much, or has a cell too far out', async () => {
  const padded = zipSync({ 'a.xml': new Uint8Array(LIMITS.bytes + 1) }, { level: 1 });
  expect(await read(padded)).toMatchObject({ code: 'unzips-too-large' });
  const far = (column: string, row: number) =>
    read(workbook({ a: `${rows('cow')}<row r="${row}">${text(`${column}${row}`, 'x')}</row>` }));
  expect(await far('XFD', 400_000)).toMatchObject({ code: 'too-many-cells' });
  expect(await far('A', 1_000_000)).toMatchObject({ code: 'too-many-lines' });
});

it('does not count cells that are only formatted', async () => {
  const formatted = '<row r="9000"><c r="XFD9000" s="0"/></row>';
  expect(await read(workbook({ a: rows('cow') + formatted }))).toEqual(['cow']);
});
