import { expect, it } from 'vitest';
import type { ModeChoice } from '../control/mode.js';
import { modeAt, pathOf } from './address.js';
import { readChallenge } from './challenge.js';

const CODE = '1getel3iyh0l0';
const MODES: ModeChoice[] = [
  { kind: 'challenge', code: CODE },
  { kind: 'practice', length: 6 },
  { kind: 'daily', day: 12 },
  { kind: 'quad' },
];

it.each(['.', ').', '!', '。', '%E3%80%82', '%C2%BB'])('a link followed by %s opens', (ending) => {
  expect(MODES.map((mode) => modeAt(pathOf(mode) + ending))).toEqual(MODES);
});

it('a challenge’s code is read with a sentence’s punctuation around it', () => {
  expect(readChallenge(CODE)).not.toBeNull();
  expect(readChallenge(`“${CODE}”.`)).toEqual(readChallenge(CODE));
});
