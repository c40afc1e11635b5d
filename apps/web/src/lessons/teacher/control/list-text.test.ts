import { entries } from '@sprout-arcade/lessons/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entriesOf, readWords, writeWords } from './list-text.js';

const read = (text: string) => entriesOf(readWords({ text, options: {} }));

it.each([
  'chien, dog\nchat, cat\nâne',
  'chien\tdog\nchat\tcat\nâne\t',
  'Word;Meaning\r\nchien;dog\r\n\r\nchat;cat\r\nâne;',
  'chien - dog\nchat – cat\nâne',
  'chien=dog\nchat = cat\nâne',
  '1. chien: dog\n2. chat: cat\n3. âne',
])('reads %j as two pairs and a word', (text) => {
  expect(read(text)).toEqual(entries('chien=dog, chat=cat, âne'));
});

it('reads one row of several cells as words, and leaves hyphens and times whole', () => {
  expect(read('friend, until, because')).toEqual(entries('friend, until, because'));
  expect(read('well-known\nx-ray\n10:30')).toEqual(entries('well-known, x-ray, 10:30'));
});

it('keeps the commas in a clue that follows a dash, and a dash in one that follows a comma', () => {
  expect(read('big - large, huge\nwee - small')[0]).toEqual({ word: 'big', clue: 'large, huge' });
  expect(read('four, 6 - 2\nfive, 9 - 4')).toEqual(entries('four=6 - 2, five=9 - 4'));
});

it('keeps the commas in a clue that follows a comma, either way round', () => {
  const text = 'people, men, women and children\nuntil, "up to, and no later"\nbecause';
  expect(read(text)).toEqual([
    { word: 'people', clue: 'men, women and children' },
    { word: 'until', clue: 'up to, and no later' },
    { word: 'because', clue: '' },
  ]);
  const swapped = readWords({
    text: 'big, large, huge\nwee, small\nsad, blue',
    options: { pairColumns: [2, 1] },
  });
  expect(entriesOf(swapped)[0]).toEqual({ word: 'large, huge', clue: 'big' });
});

it.each([
  'friend, until, because\npeople, school, island',
  'chat,cat,a small pet\nchien,dog,a big pet',
  'chat;cat;a small pet\nchien;dog;a big pet',
])('still asks which columns of %j to use', (text) => {
  expect(readWords({ text, options: {} })).toMatchObject({ problem: { code: 'many-sides' } });
});

it('writes plain words as a teacher would type them', () => {
  const text = 'friend, a pal\nuntil, "up to, and no later"\nbecause';
  expect(writeWords(read(text))).toEqual({ text, options: {} });
});

it('reads back whatever words it writes', () => {
  const pieces = ['a', 'Word', 'Week 3', '1', '2', '1.', ',', ';', '"', '|', ' - ', '=', ': ', '['];
  const cell = fc
    .array(fc.constantFrom(...pieces, '•', ' ', 'שלום', '#', '{', '```'), { maxLength: 4 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim());
  const entry = fc.record({ word: cell.filter(Boolean), clue: cell }, { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 5 }), (words) => {
      expect(entriesOf(readWords(writeWords(words)))).toEqual(words);
    }),
    { seed: 1, numRuns: 300 },
  );
});
