import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { jsonFormat } from './format.js';
import type { Host } from './host.js';
import { createSettings } from './settings.js';
import { createTestHost } from './testing/host.js';

const format = jsonFormat(z.object({ speed: z.int(), size: z.int(), sound: z.boolean() }));
const openTab = (host: Host) =>
  createSettings(host, 'settings.json', format, { speed: 1, size: 1, sound: true });

it('keeps what another tab has changed since this one opened', () => {
  const host = createTestHost();
  const [first, second] = [openTab(host), openTab(host)];
  first.change({ speed: 9 });
  second.change({ size: 4 });
  expect(second.getState()).toEqual({ speed: 9, size: 4, sound: true });
  expect(openTab(host).getState()).toEqual(second.getState());
});

it('holds a change that storage refuses, and stores it later without undoing another tab’s', () => {
  const host = createTestHost();
  let isFull = true;
  const write = (name: string, text: string) => {
    if (isFull) throw new Error('no room');
    host.storage.write(name, text);
  };
  const tab = openTab({ ...host, storage: { ...host.storage, write } });
  tab.change({ speed: 9 });
  expect(tab.getState().speed).toBe(9);

  isFull = false;
  openTab(host).change({ size: 4 });
  tab.change({ sound: false });
  expect(openTab(host).getState()).toEqual({ speed: 9, size: 4, sound: false });
});
