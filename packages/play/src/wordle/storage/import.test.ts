import { describe, expect, it } from 'vitest';
import { backupOf, importInto } from '../../testing/backup.js';
import { createTestHost } from '../../testing/host.js';
import { coachTask, hasResult } from '../control/game.js';
import { open, playDay, SIX_MISSES, timeOn } from '../testing/player.js';
import { canContinueWordle } from './daily-game.js';

/** A device on which day 72, whose word is SPILL, has been opened and typed at. */
const device = (keys?: string) => playDay(createTestHost(), 72, keys);
type Device = Awaited<ReturnType<typeof device>>;
const reopen = ({ host }: Device) => playDay(host, 72, '');

describe.each([
  ['a backup', ({ host }: Device) => backupOf(host)],
  ['statistics', ({ wordle }: Device) => wordle.results.exportText()],
])('importing %s', (_, exportOf) => {
  it.each([
    ['an opened board', ''],
    ['a board half played', 'speed⏎'],
    ['a loss', SIX_MISSES],
  ])('keeps a win and its streak from %s', async (_, keys) => {
    const winner = await device();
    expect(importInto(winner.host, exportOf(await device(keys)))).toEqual([]);
    const after = await reopen(winner);
    expect(after.board()).toEqual(['spill GGGGG', '']);
    expect(after.statistics('daily')).toMatchObject({ played: 1, streak: 1 });
  });

  it.each(['', 'speed⏎'])('closes the day’s board, open at "%s" or not', async (keys) => {
    const file = exportOf(await device(SIX_MISSES));
    const [here, unopened] = [await device(keys), createTestHost()];
    for (const host of [here.host, unopened]) importInto(host, file);
    expect(canContinueWordle(here.host)).toBe(false);
    for (const player of [here, await reopen(here), await playDay(unopened, 72, '')]) {
      await player.type('spill');
      expect(player.game().draft).toEqual([]);
      expect(player.statistics('daily')).toMatchObject({ played: 1, streak: 0 });
    }
  });

  it('takes a win over a loss of the same day', async () => {
    const loser = await device(SIX_MISSES);
    importInto(loser.host, exportOf(await device()));
    expect((await reopen(loser)).statistics('daily')).toMatchObject({ played: 1, streak: 1 });
  });

  it('joins two devices’ streaks, and changes nothing the second time', async () => {
    const file = exportOf(await playDay(createTestHost(), 71));
    const here = await device();
    expect(importInto(here.host, file)).toContain('added results');
    expect(importInto(here.host, file)).toEqual([]);
    expect(here.statistics('daily')).toMatchObject({ played: 2, streak: 2 });
  });

  it('in place of everything leaves no board to enter its result again', async () => {
    const winner = await device();
    importInto(winner.host, exportOf(await playDay(createTestHost(), 70)), 'everything');
    const after = await reopen(winner);
    expect([after.board(), after.wordle.results.all().map(({ id }) => id)]).toEqual([
      [''],
      ['daily-70'],
    ]);
  });
});

describe('a board closed by a result alone', () => {
  async function closed() {
    const here = await device('speed⏎');
    importInto(here.host, (await device('elbow⏎entry⏎spill⏎')).wordle.results.exportText());
    return reopen(here);
  }

  it('says how the game went, and offers no squares to share and no hint', async () => {
    const { said, game } = await closed();
    expect(said()).toBe('You won this game in 3 guesses, on another device.');
    expect([hasResult(game()), coachTask(game())]).toEqual([false, null]);
  });

  it('does not keep the next day’s word back after midnight', async () => {
    const { host } = await closed();
    host.clock.ms = timeOn(73, 0, 10);
    expect((await open('', { host, mode: { kind: 'daily' } })).game().id).toBe('daily-73');
  });
});

describe('two unfinished boards', () => {
  it('become the one that is further on', async () => {
    const here = await device('speed⏎');
    importInto(here.host, backupOf((await device('speed⏎elbow⏎')).host));
    expect((await reopen(here)).game().guesses).toEqual(['speed', 'elbow']);
  });

  it('stay apart if they differ, until the player chooses', async () => {
    const here = await open('speed⏎');
    const file = backupOf((await open('elbow⏎')).host);
    const guesses = async () => (await open('', { host: here.host })).game().guesses;
    expect([importInto(here.host, file), await guesses()]).toEqual([
      ['conflict boards'],
      ['speed'],
    ]);
    importInto(here.host, file, 'boards');
    expect(await guesses()).toEqual(['elbow']);
  });
});
