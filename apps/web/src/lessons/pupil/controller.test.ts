import type { Activity, Play } from '@sprout-arcade/lessons';
import { ANIMALS, entries, rightMove, SPELLINGS, wrongMove } from '@sprout-arcade/lessons/testing';
import { expect, it } from 'vitest';
import { openLocalSession } from '../control/local-session.js';
import { createPupilController } from './controller.js';
import { boardOf } from './spell/board.js';

const spelling = (words: string) => ({ ...SPELLINGS, words: entries(words) });

function device(activity: Activity) {
  let stored: Play | null = null;
  const slot = { load: () => stored, save: (play: Play) => (stored = play) };
  const clock = { now: 0 };
  function openTab() {
    const controller = createPupilController(
      () => openLocalSession({ activity, name: 'Ada', seed: 1, slot }),
      () => clock.now,
    );
    controller.connect();
    const state = controller.getState;
    async function type(text: string) {
      for (const key of text) controller.press({ '\n': 'Enter', '<': 'Backspace' }[key] ?? key);
      await new Promise((resolve) => setTimeout(resolve));
      return state();
    }
    /** The board's rows as text. */
    function rows() {
      const { ending, view, draft } = state();
      const { task } = ending?.play ?? view!.play;
      if (task?.kind !== 'spell') throw new Error('there is no word to spell');
      const board = boardOf(task, draft, ending?.turn);
      return board.rows.map(({ tiles }) => tiles.map(({ letter }) => letter).join(''));
    }
    return { ...controller, state, type, rows, play: () => state().view!.play };
  }
  return { ...openTab(), openTab, clock };
}

it('takes a spelling of any length, with its marks, and erases whole letters', async () => {
  const { type, rows, press } = device(spelling('l’été=summer'));
  expect(press('Shift')).toBe(false);
  await type(" l'e\u0301<ete  long\n");
  expect((await type("l'été\n")).ending?.turn).toMatchObject({ isFound: true, isMissed: true });
  expect(rows()).toEqual(["l'ete long", "l'été"]);
});

it('holds a guess to the word’s letters, and keeps one that is refused', async () => {
  const { type } = device(spelling('T-shirt'));
  expect(await type('t-sh\n')).toMatchObject({ draft: 'tsh', notice: 'wrong-length' });
  expect(await type('irts')).toMatchObject({ draft: 'tshirt', notice: null });
});

it('refuses an empty or overlong spelling, but says nothing to a second Enter', async () => {
  const { type } = device(spelling('friend=a pal'));
  expect(await type('\n')).toMatchObject({ notice: 'empty' });
  expect(await type('freind\n\n')).toMatchObject({ notice: null, draft: '' });
  expect(await type('x'.repeat(81))).toMatchObject({ notice: 'too-long', draft: 'x'.repeat(80) });
});

it('shows a word that was given up until the pupil goes on, which a quick Enter does not', async () => {
  const { type, send, rows, clock, play } = device(spelling('friend=a pal'));
  await type('frend\n');
  send({ type: 'show' });
  send({ type: 'show' });
  await type('abc\n');
  expect(rows()).toEqual(['frend', 'friend']);
  clock.now += 500;
  expect(await type('\n')).toMatchObject({ ending: null, draft: '' });
  expect(play()).toMatchObject({ step: 2, isAgain: true });
});

it('matches once both cards have a pick, in either order, and counts a streak', () => {
  const { pick, next, play, state } = device(ANIMALS);
  function tap(choose: typeof rightMove) {
    const move = choose(ANIMALS, play());
    if (move.type !== 'match') throw new Error('it is no match');
    pick('clue', (move.clue + 1) % 2);
    pick('clue', move.clue);
    pick('word', move.word);
    // The second of a double tap.
    if (choose === rightMove) pick('word', move.word);
    next();
    return [play().step, state().streak, state().picks];
  }
  expect([rightMove, rightMove, wrongMove, rightMove].map(tap)).toEqual([
    [1, 1, {}],
    [2, 2, {}],
    [3, 2, {}],
    [4, 0, {}],
  ]);
});

it('catches up with another tab, and says so', async () => {
  const first = device(spelling('friend=a pal'));
  const second = first.openTab();
  await first.type('freind\nfrend\n');
  expect(await second.type('fiend\n')).toMatchObject({ notice: 'stale' });
  expect(second.rows()).toEqual(['freind', 'frend', '']);
});
