import { stringifySave, type State } from '@sprout-arcade/byow-core';
import { describe, expect, it } from 'vitest';
import { arrangeByow, openByow as open, t } from '../../testing/byow.js';
import { createTestHost } from '../../testing/host.js';
import { createByowController, newsOf, panelOf } from '../index.js';
import { FINISHED_RUNS_KEPT, openEarlierRuns } from './earlier-runs.js';

type TestHost = ReturnType<typeof createTestHost>;

const runsOf = (host: TestHost) =>
  openEarlierRuns(host)
    .range(0, Infinity)
    .map(({ game }) => `${game.seed}:${game.keys}`);

function opened(keys: string, host: TestHost) {
  const session = open(keys, host).session();
  return session.screen === 'game' ? `${session.game.seed}:${session.game.keys}` : undefined;
}

function openTerminal(keys: Iterable<string>, host = createTestHost()) {
  const controller = createByowController(host);
  for (const key of keys) controller.press(key);
  return { ...controller, host };
}

/** Puts the last seed one step east of the player. */
const nearlyWon = ({ heroes: [{ x, y }] }: State): Partial<State> => ({
  creatures: [],
  things: [{ kind: 'seed', x: x + 1, y }],
});

describe('a displaced run', () => {
  it.each([
    ['saved and left', ['n42s :q', 'n7s:q'], '42:.'],
    ['saved and left with no move', ['n42s:q', 'n7s:q'], '42:'],
    ['behind Continue', ['n42s ', 'n7s'], '42:.'],
    ['in the same world', ['n42s ', 'n42sv'], '42:.'],
    ['in a slot', ['n42s b3', 'n7sb3'], '42:.'],
    ['played on from the save that is loaded', ['n42s:q', 'c ', 'lv'], '42:.'],
  ])('is kept once when it was %s, and opens as the game to continue', (_, visits, run) => {
    const host = createTestHost();
    for (const keys of visits) open(keys, host);
    expect(runsOf(host)).toEqual([run]);
    expect([opened('k1', host), opened('c', host)]).toEqual([run, run]);
    expect(runsOf(host)).not.toContain(run);
  });

  it('is not made by playing on, by saving, or by looking at worlds', () => {
    const host = createTestHost();
    for (const keys of ['n5s', 'n1s  u:q', 'l b2 b2:q', 'n2s']) open(keys, host);
    expect(runsOf(host)).toEqual([]);
  });

  it('is named in the log', () => {
    const { getState } = open('n7s', open('n42s ').host);
    expect(newsOf(getState(), t)).toContain('World 42 is kept in Earlier runs.');
  });

  it('stays where it is if storage cannot keep it', () => {
    const { storage } = open('n42s :q').host;
    function write(name: string, text: string) {
      if (name.startsWith('byow-runs/')) throw new Error('full');
      storage.write(name, text);
    }
    const { host, session } = open('n7s:q', createTestHost({ ...storage, write }));
    expect([session().screen, opened('l', host)]).toEqual(['game', '42:.']);
  });

  it('is kept in a terminal by a new world, and by closing without :Q, and L finds neither', () => {
    const { host, dispose } = openTerminal([...Array.from('n42s '), 'Escape', 'n', '7', 's', 'v']);
    dispose();
    expect([runsOf(host), opened('l', host)]).toEqual([['7:V', '42:.'], undefined]);
  });
});

describe('the earlier runs', () => {
  it('are listed four to a page, and deleted only from the list that says so', () => {
    const host = createTestHost();
    for (const seed of [1, 2, 3, 4, 5, 6]) open(`n${seed}s `, host);
    expect(opened('kn', host)).toBeUndefined();
    const { press, getState } = open('knx', host);
    expect(panelOf(getState(), t)).toMatchObject({
      body: ['The one that you choose is deleted for good.'],
      items: [{ label: 'World 1, floor 1, health 24' }, { label: 'Back' }],
    });
    press('1');
    expect([runsOf(host), getState().overlay]).toEqual([['5:.', '4:.', '3:.', '2:.'], 'runs']);
  });

  it('lose the oldest finished run past the limit, and never an unfinished one', () => {
    const host = createTestHost();
    const [runs, game] = [openEarlierRuns(host), open('n1s ').game()];
    const won = arrangeByow(nearlyWon, 'd').game();
    runs.keep(game);
    for (let seed = 2; seed <= FINISHED_RUNS_KEPT + 2; seed++)
      runs.keep({ ...game, seed: String(seed), state: won.state });
    expect([runs.count(), runsOf(host).slice(-2)]).toEqual([
      FINISHED_RUNS_KEPT + 1,
      ['3:.', '1:.'],
    ]);
  });
});

describe('Continue', () => {
  it('is left alone by :Q in a replay, and by :Q at an earlier stage of its run', () => {
    const { host } = open('n1s :q');
    open('cv', host);
    open('l:q', host);
    expect(opened('c', host)).toBe('1:.V');
    open('n2s ', host);
    open('r:q', host);
    expect(opened('c', host)).toBe('2:.');
  });

  it('ends with a win, but :Q in a won game leaves another run there', () => {
    const { host } = arrangeByow(nearlyWon, 'd:q');
    expect(opened('c', host)).toBeUndefined();
    open('n2s ', host);
    open('l:q', host);
    expect(opened('c', host)).toBe('2:.');
  });

  it('opens a save file that was opened, and the run before it is kept', () => {
    const { host, open: openFile } = open('n1s ');
    openFile(stringifySave(open('n9sv').game()));
    expect([opened('c', host), runsOf(host)]).toEqual(['9:V', ['1:.']]);
  });
});

describe('an old tab', () => {
  it.each([
    ['played on', ['c  ']],
    ['played on and begun another world', ['c  ', 'n2s']],
  ])('catches up at its next key, where another has %s', (_, visits) => {
    const old = open('n1s ');
    for (const keys of visits) open(keys, old.host);
    old.press('v');
    expect(old.game().keys).toBe('...');
    expect(newsOf(old.getState(), t).join()).toContain('another window');
    old.press('v');
    expect(opened('c', old.host)).toBe('1:...V');
  });

  it('does not bring back a run that another has won', () => {
    const old = arrangeByow(nearlyWon, 'v');
    open('cd', old.host);
    old.walkTo(old.game().state.heroes[0]);
    expect([old.game().state.ending, opened('c', old.host)]).toEqual(['won', undefined]);
  });

  it('plays its own world beside another tab’s, and neither is lost', () => {
    const one = open('n1s ');
    const two = open('n2s ', one.host);
    for (const tab of [one, two, one]) tab.press('v');
    expect([opened('c', one.host), runsOf(one.host)]).toEqual(['1:.VV', ['2:.V']]);
  });

  it('is not pulled forward to a stage that its player chose to leave', () => {
    const { host } = open('n1s  ');
    const again = open('n1s', host);
    open('n2s ', host);
    again.refresh();
    expect(again.game().keys).toBe('');
  });

  it('saves the newer stage with :Q in a second terminal', () => {
    const { host } = openTerminal('n1s :q');
    const old = openTerminal('l', host);
    openTerminal('l  :q', host);
    old.type([':', 'Q']);
    expect([old.getState().session.screen, opened('l', host)]).toEqual(['closed', '1:...']);
  });
});

it('with no save, Load game and Replay are disabled, and say why', () => {
  const disabled = panelOf(open('').getState(), t)!.items.filter(({ isDisabled }) => isDisabled);
  expect(disabled).toMatchObject([
    { label: 'Load game', detail: 'No saved game yet' },
    { label: 'Replay the save', detail: 'No saved game yet' },
  ]);
});
