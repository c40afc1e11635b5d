import { createRandom } from '@sprout-arcade/random';
import { expect, it } from 'vitest';
import { openRoom, SETTINGS } from '../testing/rooms.js';
import { makeRoomCode, readRoom, readRoomCode, readRoomRequest } from './index.js';

const configure = (change: object) => ({
  version: 1,
  type: 'configure',
  settings: { ...SETTINGS, ...change },
});

it.each([
  null,
  'start',
  { type: 'start' },
  { version: 1, type: 'win' },
  { version: 1, type: 'claim', game: 1, base: 0.5, target: 1, symbol: 1 },
  { version: 1, type: 'join', code: '%', nickname: 'Ada', role: 'player' },
  configure({ symbolsPerCard: 13 }),
  configure({ symbols: { set: '../x', count: 57 } }),
  configure({ symbols: { words: ['é', 'e\u0301'] } }),
  configure({ symbols: { words: ['a\u0000'] } }),
  configure({ symbols: { words: [' '] } }),
  configure({ symbols: { words: ['a'.repeat(41)] } }),
])('the request %j is invalid', (data) => {
  expect(readRoomRequest(data)).toEqual({ refusal: 'invalid' });
});

it('a claim cannot name its own seat', () => {
  const claim = { type: 'claim', game: 1, base: 0, target: 1, symbol: 2 };
  expect(readRoomRequest({ version: 1, ...claim, seat: 3 })).toEqual(claim);
});

it('requests and rooms of another version are not read', () => {
  expect(readRoomRequest({ version: 2, type: 'start' })).toEqual({ refusal: 'version' });
  expect(readRoom({ ...openRoom(['Ada']).room, version: 2 })).toBeNull();
});

it('a code is read however it is typed', () => {
  const random = createRandom(1);
  const code = makeRoomCode((count) => random.shuffle([...Array(count).keys()])[0]!);
  expect(readRoomCode(` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)} `)).toBe(code);
  expect(readRoomCode('“BCD234”.')).toBe('BCD234');
  expect(readRoomCode('ｂｃｄ ２３４')).toBe('BCD234');
  expect(['BCD23', 'BCD2340', 'BCD23O'].map(readRoomCode)).toEqual([null, null, null]);
});
