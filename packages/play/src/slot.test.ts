import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { jsonFormat } from './format.js';
import { createPreferences } from './preferences.js';
import { openSlot } from './slot.js';
import { createTestHost } from './testing/host.js';

const format = jsonFormat(z.string()).migrate(z.number(), Number);

function refuse(): never {
  throw new Error('no room');
}

describe('a slot', () => {
  it('is empty until saved, and then holds a versioned value', () => {
    const host = createTestHost();
    const slot = openSlot(host, 'best.json', format);
    expect(slot.load()).toBeNull();
    expect(slot.save(7)).toBe(true);
    expect(host.storage.read('best.json')).toBe('{"version":2,"data":7}');
    expect(openSlot(host, 'best.json', format).load()).toBe(7);
    expect(host.problems).toEqual([]);
  });

  it.each([
    ['{"version":2,"da', 'damaged'],
    ['{"version":2,"data":"seven"}', 'damaged'],
    ['', 'damaged'],
    ['{"version":3,"data":7}', 'newer'],
  ])('sets %j aside as %s, whether it meets it on loading or on saving', (text, code) => {
    const host = createTestHost();
    const slot = openSlot(host, 'best.json', format);
    host.storage.write('best.json', text);
    expect(slot.load()).toBeNull();
    host.storage.write('best.json', text);
    slot.save(1);
    const kept = [`best.${code}-1.json`, `best.${code}-2.json`];
    expect(host.problems).toEqual(kept.map((keptAs) => ({ code, name: 'best.json', keptAs })));
    expect(kept.map(host.storage.read)).toEqual([text, text]);
  });

  it('leaves damaged text where it is when peeking', () => {
    const host = createTestHost();
    host.storage.write('best.json', '?');
    expect(openSlot(host, 'best.json', format).peek()).toBeNull();
    expect([host.storage.read('best.json'), host.problems]).toEqual(['?', []]);
  });

  it('keeps unreadable text that there is no room to set aside', () => {
    const { storage } = createTestHost();
    storage.write('best.json', '?');
    const host = createTestHost({ ...storage, rename: refuse });
    expect(openSlot(host, 'best.json', format).clear()).toBe(false);
    expect(storage.read('best.json')).toBe('?');
  });

  it('reports blocked storage, and does not throw', () => {
    const host = createTestHost({ read: refuse, write: refuse, remove: refuse, rename: refuse });
    const slot = openSlot(host, 'best.json', format);
    expect([slot.load(), slot.peek(), slot.save(1)]).toEqual([null, null, false]);
    expect(host.problems.map(({ code }) => code)).toEqual(['unreadable', 'unsaved']);
  });
});

it('remembers preferences between visits', () => {
  const host = createTestHost();
  createPreferences(host).change({ theme: 'dark' });
  expect(createPreferences(host).getState().theme).toBe('dark');
});
