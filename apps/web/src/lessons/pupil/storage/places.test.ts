import { createTestHost } from '@sprout-arcade/play/testing';
import { expect, it } from 'vitest';
import { openPlaces } from './places.js';

const ADA = { code: 'BCD234', token: 'a', name: 'Ada' };
const BEN = { code: 'BCD234', token: 'b', name: 'Ben' };

function twoTabs() {
  const device = createTestHost();
  const open = () => openPlaces({ device, tab: createTestHost() }, 'lesson');
  return [open(), open()] as const;
}

it('offers a place to a new tab, and leaves each tab its own pupil', () => {
  const [first, second] = twoTabs();
  first.keep(ADA);
  expect([second.inTab(), second.onDevice('BCD234'), second.onDevice('XXXXXX')]).toEqual([
    null,
    ADA,
    null,
  ]);
  second.keep(BEN);
  expect([first.inTab(), second.inTab(), first.onDevice(null)]).toEqual([ADA, BEN, BEN]);
});

it('forgets a pupil who passes the device on, even after a change of name, and nobody else', () => {
  const [first, second] = twoTabs();
  first.keep(ADA);
  second.keep(BEN);
  first.forget(ADA);
  expect([first.inTab(), first.onDevice(null)]).toEqual([null, BEN]);
  second.forget({ ...BEN, name: 'Benjamin' });
  expect([second.inTab(), second.onDevice(null)]).toEqual([null, null]);
});
