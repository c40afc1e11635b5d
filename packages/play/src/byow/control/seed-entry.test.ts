import { expect, test } from 'vitest';
import { openByow as open, t } from '../../testing/byow.js';
import { seedProblem } from '../index.js';

test.each([
  [' 42\n', '42', ''],
  ['9,223,372,036,854,775,807', '9223372036854775807', ''],
  ['1\u202f234', '1234', ''],
  ['４２', '42', ''],
  ['1.5', '7', 'Only the digits'],
  ['N12S', '7', 'Only the digits'],
  ['9'.repeat(20), '7', 'too large'],
])('pasting %j over a typed 7 leaves %j', (text, digits, problem) => {
  const { paste, session, getState } = open('n7');
  paste(text);
  expect(session()).toEqual({ screen: 'seed', digits });
  expect(seedProblem('', getState().events, t)).toMatch(problem || /^$/);
});

test('text that is pasted in a game is not played', () => {
  const { paste, game } = open('n1s');
  paste('ddd');
  expect(game().keys).toBe('');
});
