import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { backupFormat } from './backup/file.js';
import { jsonFormat } from './format.js';
import { openSlot } from './slot.js';
import { createTestHost } from './testing/host.js';

const backupText = readFileSync(
  new URL('../samples/version-1.backup.json', import.meta.url),
  'utf8',
);
const { stored } = (JSON.parse(backupText) as { data: { stored: Record<string, string> } }).data;

// Two invented later versions of Sproutle's settings.
const first = jsonFormat(z.object({ hard: z.boolean(), colourBlind: z.boolean() }));
const second = first.migrate(z.object({ hard: z.boolean(), palette: z.string() }), (earlier) => ({
  hard: earlier.hard,
  palette: earlier.colourBlind ? 'contrast' : 'garden',
}));
const third = second.migrate(z.array(z.string()), ({ hard, palette }) => [
  hard ? 'hard' : 'easy',
  palette,
]);

describe('a chain of migrations', () => {
  it('opens what 1.0.0 stored, sets nothing aside, and then saves the latest version', () => {
    const host = createTestHost();
    host.storage.write('wordle-settings.json', stored['wordle-settings.json']!);
    const slot = openSlot(host, 'wordle-settings.json', third);
    expect(slot.load()).toEqual(['easy', 'contrast']);
    slot.save(['easy']);
    expect(host.storage.read('wordle-settings.json')).toBe('{"version":3,"data":["easy"]}');
    expect([host.storage.list(''), host.problems]).toEqual([['wordle-settings.json'], []]);
  });

  it('starts from whichever version was stored', () => {
    const text = second.stringify({ hard: false, palette: 'dusk' });
    expect(third.parse(text)).toEqual({ value: ['easy', 'dusk'] });
    expect(third.parse(third.stringify(['x']))).toEqual({ value: ['x'] });
  });

  it.each([
    ['{"version":1,"data":{"hard":true,"palette":"dusk"}}', 'damaged'],
    ['{"version":2,"data":["easy"]}', 'damaged'],
    ['{"version":0,"data":{"hard":true,"colourBlind":true}}', 'damaged'],
    ['{"version":4,"data":["easy"]}', 'newer'],
    ['{"version":4}', 'newer'],
  ])('checks %s against the schema of its own version, and calls it %s', (text, fault) => {
    expect(third.parse(text)).toEqual({ fault });
  });

  it('can follow a released format, here the backup', () => {
    const names = backupFormat.migrate(z.array(z.string()), (backup) => Object.keys(backup.stored));
    expect(names.parse(backupText)).toEqual({ value: Object.keys(stored) });
  });
});

it('can keep a value’s fields beside the version', () => {
  const format = jsonFormat(z.object({ count: z.int() }), 'inline');
  expect(format.stringify({ count: 3 })).toBe('{"version":1,"count":3}');
  expect(format.parse('{"version":1,"count":3}')).toEqual({ value: { count: 3 } });
});
