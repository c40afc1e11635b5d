import { readFileSync } from 'node:fs';
import { createTestHost } from '@sprout-arcade/play/testing';
import { expect, it } from 'vitest';
import { openPlaces } from '../pupil/storage/places.js';
import { openPlays } from './plays.js';

const SAMPLE = new URL('../../../samples/version-1.pupil.json', import.meta.url);
const STEPS = [{ word: 0, type: 'spell', text: 'freind' }] as const;
const ada = { code: 'week3', name: 'Ada' };

it('keeps each pupil’s play of each homework apart, and knows a name in any case', () => {
  const plays = openPlays(createTestHost());
  plays.begin(ada);
  plays.slotOf(ada).save({ seed: 5, steps: STEPS });
  for (const other of [
    { ...ada, name: 'Ben' },
    { ...ada, code: 'week4' },
  ]) {
    plays.begin(other);
    expect(plays.slotOf(other).load()?.steps).toEqual([]);
  }
  expect(plays.begin({ ...ada, name: 'ada' })).toBe('Ada');
  expect(plays.slotOf(ada).load()).toEqual({ seed: 5, steps: STEPS });
  plays.restart(ada);
  expect(plays.slotOf(ada).load()?.steps).toEqual([]);
});

it('drops the play that was touched least lately, past a hundred', () => {
  const plays = openPlays(createTestHost());
  const pupil = (number: number) => ({ ...ada, name: `Pupil ${number}` });
  for (let number = 0; number < 100; number++) plays.begin(pupil(number));
  plays.slotOf(pupil(0)).save({ seed: 5, steps: STEPS });
  plays.begin(ada);
  const isKept = (number: number) => plays.slotOf(pupil(number)).load() !== null;
  expect([0, 1, 2].map(isKept)).toEqual([true, false, true]);
});

it('opens what version 1 stored', () => {
  const device = createTestHost();
  const stored = JSON.parse(readFileSync(SAMPLE, 'utf8')) as Record<string, string>;
  for (const [name, text] of Object.entries(stored)) device.storage.write(name, text);
  const hosts = { device, tab: createTestHost() };
  expect(openPlaces(hosts, 'lesson').onDevice('BCD234')?.token).toBe('sample-token');
  const place = openPlaces(hosts, 'homework').onDevice(null)!;
  expect(openPlays(device).slotOf(place).load()).toEqual({ seed: 7, steps: STEPS });
});
