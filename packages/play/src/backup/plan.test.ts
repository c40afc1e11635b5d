import { createTranslator } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { describe, expect, it } from 'vitest';
import { openSaves } from '../byow/storage/saves.js';
import type { Host } from '../host.js';
import { createPreferences } from '../preferences.js';
import { openHighScores } from '../snake/storage/high-scores.js';
import { backupOf, importInto, planFor } from '../testing/backup.js';
import { openByow } from '../testing/byow.js';
import { createTestHost } from '../testing/host.js';
import { readStorage } from './file.js';
import { describeImport, listItems } from './report.js';

const t = createTranslator(arcadeMessages);

/** A host that holds some items of version 1. */
function hostWith(items: Record<string, unknown>) {
  const host = createTestHost();
  for (const [name, data] of Object.entries(items))
    host.storage.write(name, JSON.stringify({ version: 1, data }));
  return host;
}

const dataOf = ({ storage }: Host, name: string) =>
  (JSON.parse(storage.read(name)!) as { data: unknown }).data;

const record = (score: number, speed = 300) => {
  const category = { player: 'person', size: '16×15', edges: 'walls', day: null, speed };
  return { ...category, score, steps: 50 };
};
const withScores = (...scores: object[]) => hostWith({ 'snake-scores.json': scores });
const scoresOf = (host: Host) =>
  openHighScores(host)
    .load()
    ?.map(({ score }) => score);

const runsOf = (host: Host) => {
  const { saved, autosaved } = openSaves(host, { autosaves: true }).peek();
  const earlier = openSaves(host).runs.range(0, 10);
  return [saved, autosaved, ...earlier.map(({ game }) => game)].map((game) => game?.seed);
};

describe('a merge', () => {
  it('keeps a high score of 90 from an older 5, and adds other speeds’', () => {
    const host = withScores(record(90));
    expect(importInto(host, backupOf(withScores(record(5))))).toEqual([]);
    expect(importInto(host, backupOf(withScores(record(7, 120))))).toEqual(['merged scores']);
    expect(scoresOf(host)).toEqual([7, 90]);
  });

  it('keeps the faster of each best time', () => {
    const [a, b] = ['dobble-bests/a.json', 'dobble-bests/b.json'];
    const host = hostWith({ [a]: { ms: 10 }, [b]: { ms: 40 } });
    importInto(host, backupOf(hostWith({ [a]: { ms: 20 }, [b]: { ms: 30 } })));
    expect([dataOf(host, a), dataOf(host, b)]).toEqual([{ ms: 10 }, { ms: 30 }]);
  });

  it('keeps the seats of both devices', () => {
    const seat = (token: string) => ({ code: 'BCDFGH', id: 1, token });
    const seated = (nickname: string) =>
      hostWith({ 'dobble-rooms.json': { nickname, tickets: [seat(nickname)] } });
    const host = seated('Zoë');
    importInto(host, backupOf(seated('Al')));
    expect(dataOf(host, 'dobble-rooms.json')).toEqual({
      nickname: 'Zoë',
      tickets: [seat('Al'), seat('Zoë')],
    });
  });

  it('takes the later stage of a run, in either order', () => {
    const [early, late] = [openByow('n42sd'), openByow('n42sdaw')];
    const [earlyFile, lateFile] = [backupOf(early.host), backupOf(late.host)];
    expect(importInto(late.host, earlyFile)).toEqual([]);
    expect(importInto(early.host, lateFile)).toEqual(['merged runs']);
    expect(backupOf(early.host)).toBe(lateFile);
  });

  it('puts another world among the earlier runs, once', () => {
    const { host } = openByow('n42sd:q');
    const file = backupOf(openByow('n7sd:q').host);
    expect(describeImport(planFor(host, file).notes, 'b.json', t)).toEqual([
      'Everything in b.json was imported.',
      'Kept beside yours: 1 dungeon run.',
      'Look under Earlier runs or History in Build Your Own World.',
    ]);
    importInto(host, file);
    expect(importInto(host, file)).toEqual([]);
    expect(runsOf(host)).toEqual(['42', '42', '7']);
  });

  it('keeps this device’s settings, says so, and takes the file’s on request', () => {
    const host = withScores(record(90));
    createPreferences(host).change({ theme: 'dark' });
    const file = backupOf(hostWith({ 'preferences.json': { theme: 'light' } }));
    expect(describeImport(planFor(host, file).notes, 'b.json', t)).toEqual([
      'Different on this device, and left as before: settings.',
    ]);
    importInto(host, file);
    expect(createPreferences(host).getState().theme).toBe('dark');
    expect(importInto(host, file, 'settings')).toEqual(['replaced settings']);
    expect([createPreferences(host).getState().theme, scoresOf(host)]).toEqual(['light', [90]]);
  });

  it.each([undefined, 'everything' as const])(
    'never puts a damaged item in a good one’s place, replacing %s',
    (replace) => {
      const host = withScores(record(90));
      const file = backupOf(hostWith({ 'snake-scores.json': 'cut' }));
      expect(importInto(host, file, replace)).toEqual(['unreadable scores']);
      importInto(host, file, replace);
      expect(scoresOf(host)).toEqual([90]);
      expect(Object.keys(readStorage(host.storage))).toEqual([
        'snake-scores.damaged-1.json',
        'snake-scores.json',
      ]);
    },
  );

  it('sets this device’s damaged item aside for the file’s', () => {
    const host = hostWith({ 'snake-scores.json': 'cut' });
    importInto(host, backupOf(withScores(record(5))));
    expect([scoresOf(host), dataOf(host, 'snake-scores.damaged-1.json')]).toEqual([[5], 'cut']);
  });
});

describe('replacing everything', () => {
  it.each([false, true])('says what would go, then leaves just the file’s: merged %s', (merged) => {
    const { host } = openByow('n42sd', withScores(record(90)));
    host.storage.write('dobble-bests/a.json', '{"version":1,"data":{"ms":9}}');
    const file = backupOf(openByow('n7sd', withScores(record(5))).host);
    if (merged) importInto(host, file);
    expect(listItems(planFor(host, file, 'everything').notes, 'replaced', t)).toBe(
      'Sprouthon’s high scores, 1 dungeon run, 1 best time',
    );
    expect(scoresOf(host)).toEqual([90]);
    importInto(host, file, 'everything');
    expect(backupOf(host)).toBe(file);
  });

  it('leaves alone files that no game reads', () => {
    const host = hostWith({ 'homework.txt': 'mine' });
    expect(importInto(host, backupOf(createTestHost()), 'everything')).toEqual([]);
    expect(dataOf(host, 'homework.txt')).toBe('mine');
  });

  it('with Sproutle’s statistics leaves the other games alone', () => {
    const host = withScores(record(90));
    importInto(host, '{"version":1,"data":{"results":[]}}', 'everything');
    expect(scoresOf(host)).toEqual([90]);
  });
});
