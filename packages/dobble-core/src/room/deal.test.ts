import { expect, it } from 'vitest';
import { openRoom, SETTINGS } from '../testing/rooms.js';
import { readRoom, readRoomView, waitingSymbols } from './index.js';

const words = 'un deux trois quatre cinq six sept huit neuf dix'.split(' ');
const TEN_WORDS = { ...SETTINGS, symbolsPerCard: 3, symbols: { words } };

function deal(room: ReturnType<typeof openRoom>) {
  room.start();
  const dealt = new Set(room.room.game!.table.cards.flat());
  room.send(1, { type: 'lobby' });
  room.room = readRoom(JSON.parse(JSON.stringify(room.room)))!;
  return [...dealt].sort((a, b) => a - b);
}

it('says which of ten words wait, and deals them in the rematch', () => {
  const room = openRoom(['Ada', 'Bo'], TEN_WORDS);
  expect(waitingSymbols(room.view())).toEqual([7, 8, 9]);
  expect(deal(room)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(waitingSymbols(readRoomView(room.view())!)).toEqual([4, 5, 6]);
  expect(deal(room)).toEqual([0, 1, 2, 3, 7, 8, 9]);
});

it('keeps the turns through a change of way, but not of words', () => {
  const room = openRoom(['Ada', 'Bo'], TEN_WORDS);
  deal(room);
  room.send(1, { type: 'configure', settings: { ...TEN_WORDS, way: 'posy' } });
  expect(waitingSymbols(room.view())).toEqual([4, 5, 6]);
  const symbols = { words: words.toReversed() };
  room.send(1, { type: 'configure', settings: { ...TEN_WORDS, symbols } });
  expect(waitingSymbols(room.view())).toEqual([7, 8, 9]);
});

it('never deals two symbols that are alike, and gives each its turn', () => {
  const symbols = { set: 'deck:abc', count: 8 };
  const room = openRoom(['Ada', 'Bo'], { symbolsPerCard: 3, symbols, alike: [[0, 1]] });
  expect([deal(room), deal(room)]).toEqual([
    [0, 2, 3, 4, 5, 6, 7],
    [1, 2, 3, 4, 5, 6, 7],
  ]);
});

it('a built-in set has no pictures that wait', () => {
  expect(waitingSymbols(openRoom(['Ada']).view())).toEqual([]);
});
