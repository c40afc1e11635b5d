import { expect, it } from 'vitest';
import { classic, words } from '../testing/samples.js';
import { legibleOn } from './legible.js';

const [blue] = await words('sky');

it.each([
  ['#ffffff', '#1f4fb0'],
  ['#ffeecc', '#1f4fb0'],
  ['#000000', '#bccae7'],
  ['#1f4fb0', '#bccae7'],
  ['#808080', '#ffffff'],
  ['#999999', '#000000'],
])('on a card of %s, draws a blue word in %s', (background, fill) => {
  expect(legibleOn(background, blue!.word!)).toMatchObject({ shape: { fill } });
});

it('leaves a picture as it is', () => {
  expect(legibleOn('#000000', classic[0]!.picture!)).toBe(classic[0]!.picture);
});
