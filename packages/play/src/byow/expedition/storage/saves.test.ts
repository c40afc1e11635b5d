import { viewOf } from '@sprout-arcade/byow-core/expedition';
import { describe, expect, it } from 'vitest';
import { gameFormats } from '../../../backup/formats.js';
import { planImport } from '../../../backup/plan.js';
import { GIVE_UP, openModes } from '../../../testing/expedition.js';
import { createTestHost } from '../../../testing/host.js';

type TestHost = ReturnType<typeof createTestHost>;

const historyOf = (host: TestHost) =>
  openModes('xh', host)
    .state()
    .historyPage.runs.map(
      ({ record }) => `${record.setup.seed} ${record.ending?.kind ?? 'unfinished'}`,
    );

it('stores every action, so that reloading is no undo', () => {
  const { host, run } = openModes('xw7sxx f');
  const next = openModes('', host);
  next.resume();
  expect(next.run().log).toBe(run().log);
});

it.each([
  [['xw7s ', 'n1sd'], 'away', 'game'],
  [['n1sd', 'xw7s '], 'map', 'menu'],
  [['xw7s ', 'n1sd', 'e '], 'map', 'menu'],
])('continues the mode that was played last, after the visits %j', (visits, ...screens) => {
  const host = createTestHost();
  for (const keys of visits) openModes(keys, host);
  const next = openModes('', host);
  next.resume();
  expect([next.screen(), next.classic.getState().session.screen]).toEqual(screens);
});

it('keeps a run that a new one displaces, says so, and lets it be played on', () => {
  const game = openModes('xw7s  <nw8s');
  expect(game.news()).toContain('World 7 is kept in History.');
  game.keyIn(' <nh1k');
  expect([game.run().setup.seed, viewOf(game.run()).turn]).toEqual(['7', 2]);
  expect(historyOf(game.host)).toEqual(['8 unfinished']);
});

it('deletes a run from the history only after asking', () => {
  const game = openModes(`xw7s ${GIVE_UP}nh1\b`);
  expect(historyOf(game.host)).toEqual(['7 abandoned']);
  game.keyIn('y');
  expect([game.screen(), historyOf(game.host)]).toEqual(['history', []]);
});

it('fills in the field guide with what is met, and no more', () => {
  const { host } = openModes('xw7s');
  const names = openModes('xf2', host)
    .panel()
    .facts!.map(({ name }) => name);
  expect(names).toContain('Flame flower');
  expect(names.length).toBeLessThan(12);
  expect(openModes('xf3', host).panel().facts).toEqual([]);
});

it('sets a damaged save aside', () => {
  const host = createTestHost();
  host.storage.write('byow-expedition.txt', '{');
  openModes('e', host);
  expect(host.storage.read('byow-expedition.damaged-1.txt')).toBe('{');
});

it('complains once when storage is full, stays open on :Q, and can still be continued', () => {
  const base = createTestHost();
  const write = () => {
    throw new Error('full');
  };
  const game = openModes('e', createTestHost({ ...base.storage, write }));
  game.keyIn('   ');
  expect(game.host.problems.filter(({ name }) => name === 'byow-expedition.txt')).toHaveLength(1);
  game.keyIn(':q');
  expect([game.state().isClosed, game.news()]).toEqual([
    false,
    [expect.stringContaining('could not be saved')],
  ]);
  game.keyIn('<be');
  expect(viewOf(game.run()).turn).toBe(3);
});

describe('in two tabs', () => {
  it('the one behind catches up instead of playing its key', () => {
    const first = openModes('xw7s ');
    const second = openModes('e  ', first.host);
    first.keyIn('f');
    expect([first.run().log, first.state().events]).toEqual([
      second.run().log,
      [{ type: 'caughtUp' }],
    ]);
  });

  it('a run that has ended in one cannot be played on in the other', () => {
    const first = openModes('xw7s ');
    openModes(`e${GIVE_UP}`, first.host);
    first.keyIn(' ');
    expect([first.screen(), historyOf(first.host)]).toEqual(['summary', ['7 abandoned']]);
  });

  it('two different runs are both kept, each once', () => {
    const first = openModes('xw7s ');
    const second = openModes('xw8s ', first.host);
    for (const tab of [first, second, first]) tab.keyIn(' ');
    expect([openModes('e', first.host).run().log, historyOf(first.host)]).toEqual([
      '...',
      ['8 unfinished'],
    ]);
  });

  it('a second try at a world is not mistaken for the first', () => {
    const game = openModes(`xw7s  ${GIVE_UP}o `);
    openModes('xw8s', game.host);
    game.keyIn(' ');
    expect(game.run().log).toBe('..');
  });
});

it('merges a backup’s runs and field guide with this device’s, and a second import adds nothing', () => {
  const textsOf = ({ storage }: TestHost) =>
    Object.fromEntries(storage.list('').map((name) => [name, storage.read(name)!]));
  const mine = openModes(`xw7s ${GIVE_UP}nw8s `).host;
  const theirs = openModes(`x2w7s  ${GIVE_UP}nw9s `).host;
  const plan = () =>
    planImport(textsOf(mine), { stored: textsOf(theirs) }, { formats: gameFormats(), now: 50 });
  expect(plan().notes).toContainEqual({ kind: 'guide', outcome: 'merged' });
  for (const [name, text] of Object.entries(plan().changes)) mine.storage.write(name, text!);
  expect(historyOf(mine).sort()).toEqual(['7 abandoned', '7 abandoned', '9 unfinished']);
  expect(openModes('e', mine).run().setup.seed).toBe('8');
  expect(openModes('', mine).state().guide.seeds).toEqual(
    expect.arrayContaining(['flame', 'vine']),
  );
  expect(plan().changes).toEqual({});
});
