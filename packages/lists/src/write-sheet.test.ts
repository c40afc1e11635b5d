import { expect, it } from 'vitest';
import { writeSheet } from './write-sheet.js';

it('a sheet has a byte-order mark, and the separator that the user’s Excel expects', () => {
  const rows = [
    ['Name', 'Right'],
    ['Zoë "Z"; Li,', 12, ''],
  ];
  expect(writeSheet(rows, 'en-GB')).toBe('\uFEFF"Name","Right"\r\n"Zoë ""Z""; Li,",12,\r\n');
  expect(writeSheet(rows, 'fr-FR')).toBe('\uFEFF"Name";"Right"\r\n"Zoë ""Z""; Li,";12;\r\n');
});

it('a fraction has the decimal sign that the user’s Excel expects', () => {
  expect(writeSheet([[3.42]], 'en')).toBe('\uFEFF3.42\r\n');
  expect(writeSheet([[3.42]], 'de')).toBe('\uFEFF"3,42"\r\n');
});

it.each([
  '=1+1',
  '+Ada',
  '-Bo',
  '@Cy',
  '007',
  '1/2',
  '1e5',
  '$5',
  'May 2',
  'déc-3',
  'True',
  '#N/A',
])('%s stays text', (name) => expect(writeSheet([[name]], 'en')).toBe(`\uFEFF"'${name}"\r\n`));

it.each(['May', 'Sam 2', 'ليلى', '✓ 3 guesses', 'O’Neil'])('%s needs no apostrophe', (name) =>
  expect(writeSheet([[name]], 'en')).toBe(`\uFEFF"${name}"\r\n`),
);
