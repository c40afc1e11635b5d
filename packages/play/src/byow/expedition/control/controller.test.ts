import {
  createRun,
  dailySetup,
  sceneCellAt,
  sceneOf,
  stringifyRun,
  summaryOf,
  viewOf,
  writeLink,
  type Run,
} from '@sprout-arcade/byow-core/expedition';
import { describe, expect, it } from 'vitest';
import { GIVE_UP, openModes, t } from '../../../testing/expedition.js';
import { createTestHost } from '../../../testing/host.js';
import { BYOW_KEYS } from '../../control/keys.js';
import { stepOnScreen } from '../../control/orientation.js';
import { panelOf } from '../../drawing/panels.js';
import { withExpeditionItems } from '../drawing/panels.js';
import { expeditionPromptOf } from '../drawing/prompts.js';
import { createModes, readSharedRun } from './modes.js';

/** The cell that the hero faces, which is open ground at the start. */
function ahead(run: Run) {
  const { hero } = viewOf(run);
  return stepOnScreen({ ...sceneOf(run), heading: hero.facing }, hero, 'north')!;
}

describe('the main menu', () => {
  it('offers an expedition first, and one key starts it', () => {
    const game = openModes();
    const { items } = withExpeditionItems(panelOf(game.classic.getState(), t)!, game.state(), t);
    expect(items.filter(({ isSuggested }) => isSuggested)).toEqual([items[0]]);
    game.type(items[0]!.intent);
    expect([game.screen(), game.run().setup]).toEqual([
      'map',
      { seed: '1', hero: 'gardener', level: 1, isRelaxed: false },
    ]);
  });

  it('leaves Classic its keys, in its menu and in its game', () => {
    const game = openModes('n1sdxe');
    expect([game.screen(), game.classic.getState().session.screen]).toEqual(['away', 'game']);
    expect(game.host.storage.read('byow-expedition.txt')).toBeNull();
  });

  it('remembers the hero and the stakes, but not the world', () => {
    const { host } = openModes(`x3rw77s${GIVE_UP}`);
    expect(openModes('e', host).run().setup).toEqual({
      seed: '1',
      hero: 'hunter',
      level: 1,
      isRelaxed: true,
    });
  });

  it('takes a pasted world number, and refuses an empty one', () => {
    const game = openModes('xws');
    expect(game.state().events).toEqual([{ type: 'seed-refused', fault: 'empty' }]);
    game.expedition.paste(' 1,234 ');
    game.keyIn('s');
    expect(game.run().setup.seed).toBe('1234');
  });

  it('opens a harder level only once the field guide has it', () => {
    const host = createTestHost();
    expect(openModes('xl', host).state().choices.level).toBe(1);
    const data = { creatures: [], seeds: [], charms: [], level: 2 };
    host.storage.write('byow-field-guide.json', JSON.stringify({ version: 1, data }));
    expect(openModes('xl', host).panel().body.at(-1)).toMatch(/^Creature groups per floor\s\+1$/);
    expect(openModes('xs', host).run().setup.level).toBe(2);
  });
});

describe('the daily expedition', () => {
  function hostOn(day: number, host = createTestHost()) {
    host.clock.ms = new Date(2027, 0, day, 23, 59).getTime();
    return host;
  }

  it('is the local date’s, whatever hero was chosen', () => {
    const game = openModes('x2r<d', hostOn(31));
    expect(game.run().setup).toEqual(dailySetup('2027-01-31'));
  });

  it('is taken up where it was left, even after another run, and shows its result once it has ended', () => {
    const host = hostOn(5);
    openModes('d  <ns ', host);
    const again = openModes('d', host);
    expect(viewOf(again.run()).turn).toBe(2);
    again.keyIn(GIVE_UP);
    expect(openModes('d', host).panel().body).toEqual(['Gave up on floor 1']);
    expect(openModes('d', hostOn(6, host)).screen()).toBe('map');
  });
});

describe('aiming', () => {
  it('moves the aim on a first tap, and throws on a second', () => {
    const game = openModes('xw7s1');
    const at = ahead(game.run());
    game.expedition.walkTo(at);
    expect([game.run().aim?.at, game.run().log]).toEqual([at, '']);
    game.expedition.walkTo(at);
    expect([game.screen(), game.news()[0]]).toEqual(['map', 'You throw Flame flower.']);
  });

  it('does not move the camera under a pointer, but does for keys', () => {
    const game = openModes('xw7s1d');
    const { at } = game.run().aim!;
    game.expedition.hover({ x: at.x, y: at.y + 1 });
    expect([game.state().aimFocus, game.run().aim?.at]).toEqual([at, { x: at.x, y: at.y + 1 }]);
  });

  it('warns of a throw that would hurt the hero', () => {
    const game = openModes('xw7s1');
    game.expedition.hover(viewOf(game.run()).hero);
    const { text, isWarning } = expeditionPromptOf(game.state(), t);
    expect(text).toMatch(/^Careful! · You: −\d+/);
    expect(isWarning).toBe(true);
  });

  it.each(['1', '<'])('is put away by %s, at no cost', (key) => {
    const game = openModes(`xw7s1${key}`);
    expect([game.screen(), game.run().log]).toEqual(['map', '']);
  });
});

describe('stakes', () => {
  it('allows neither undo nor the whole floor in a scored run', () => {
    const game = openModes('xw7s uv');
    expect([viewOf(game.run()).turn, game.run().showsAll]).toEqual([1, false]);
    expect(game.news()).toEqual(['Only a relaxed run allows that.']);
  });

  it('takes back one real move in a relaxed run, however often a wall was bumped', () => {
    const game = openModes('xrw7s');
    game.keyIn('w'.repeat(30));
    const { turn } = viewOf(game.run());
    game.keyIn('wwwu');
    expect(viewOf(game.run()).turn).toBe(turn - 1);
  });

  it('takes an undone ending out of the history', () => {
    const game = openModes(`xrw7s ${GIVE_UP}`);
    expect(game.state().runCount).toBe(1);
    game.keyIn('u');
    expect([game.screen(), openModes('', game.host).state().runCount]).toEqual(['map', 0]);
  });

  it('keeps the summary up under any key that is still being pressed for the map', () => {
    const game = openModes(`xw7s ${GIVE_UP}wasdxeftpci123789 .rz\nw`);
    expect([game.screen(), game.panel().title]).toEqual(['summary', 'You turned back']);
  });
});

it('looks by keyboard without taking a step, and then walks there', () => {
  const game = openModes('xw7s;');
  const cursor = ahead(game.run());
  game.keyIn(BYOW_KEYS[viewOf(game.run()).hero.facing].intent);
  expect([game.screen(), game.run().log]).toEqual(['look', '']);
  game.keyIn('\n');
  expect(viewOf(game.run()).hero).toMatchObject(cursor);
});

it('opens first person on ground, not on a wall', () => {
  const modes = createModes(createTestHost(), { isFirstPerson: () => true });
  modes.expedition.type(Array.from('xw7swwwwwwwwwwww'));
  modes.expedition.face('open');
  const scene = sceneOf(modes.expedition.getState().run!);
  const ahead = sceneCellAt(scene, stepOnScreen(scene, scene.focus, 'north')!)!;
  expect(['wall', 'door']).not.toContain(ahead.terrain.kind);
});

it.each(['', 'r', 'rr', 'z'])(
  'opens first person on the creatures, after turning by "%s"',
  (keys) => {
    const game = openModes('xw7s');
    const { facing } = viewOf(game.run()).hero;
    game.keyIn(`x${keys}`);
    game.expedition.face('open');
    expect(game.run().heading).toBe(facing);
  },
);

it('tells of a charm that the stairs would leave behind', () => {
  const game = openModes('xw7s');
  const { state } = game.run();
  const { x, y } = state.hero;
  const things = [
    { kind: 'stairs', x, y, isSeen: true },
    { kind: 'shrine', x: x + 1, y, isSeen: true },
  ] as const;
  const zones = state.zones.map(() => 0);
  const run = { ...game.run(), state: { ...state, things, zones } };
  const { text, key } = expeditionPromptOf({ ...game.state(), run }, t);
  expect([text, key]).toEqual([t('prompt.charmLeft'), 'X']);
});

describe('a shared run', () => {
  const played = openModes(`xw9sxxxxxx${GIVE_UP}`).run();

  it.each([
    ['file', stringifyRun(played)],
    ['link', `https://example.org/byow#run=${writeLink(played)}\n`],
    ['link broken into lines', writeLink(played).replace(/.{9}/g, '$&\r\n')],
  ])('is replayed from a %s, and touches nothing that is stored', (_, text) => {
    const game = openModes('xw7s ');
    const stored = () => game.host.storage.list('').map((name) => game.host.storage.read(name));
    const before = stored();
    expect([game.open(text), game.screen()]).toEqual([null, 'replay']);
    game.keyIn('<');
    expect(game.panel().facts![0]!.name).toBe(`Score ${summaryOf(played).score!.total}`);
    expect(stored()).toEqual(before);
  });

  it('has the score of its moves, whatever its file claims', () => {
    const claim = {
      ...(JSON.parse(stringifyRun(createRun({ seed: '7' }))) as object),
      score: 9999,
    };
    const game = openModes();
    game.open(JSON.stringify(claim));
    game.keyIn('<');
    expect(summaryOf(game.run()).score?.total).toBe(0);
  });

  it('says so when its link is cut short', () => {
    const game = openModes();
    game.expedition.watch(readSharedRun(writeLink(played).slice(0, -6)));
    expect(game.panel().body[0]).toContain('cut short');
    game.keyIn('<');
    expect(game.screen()).toBe('away');
  });
});
