import { describe, expect, it } from 'vitest';
import { startGame } from '../../control/game.js';
import { shareText } from '../../drawing/share.js';
import { describeEnding } from '../../drawing/text.js';
import { cluesFor, createTestCoach, TRAP } from '../../testing/coach.js';
import { open, settled, t } from '../../testing/player.js';
import { describeHint, describeProgress } from '../drawing/advice-text.js';
import { advise } from './advice.js';
import { questionAbout } from './game-question.js';
import { createHint } from './hint.js';
import { findUsefulLetter } from './useful-letter.js';

async function openHint(typed = '') {
  const player = await open(typed, { words: TRAP });
  const coach = createTestCoach(TRAP, player.host);
  const hint = createHint(player.wordle, player.game(), coach.ports);
  hint.start();
  return {
    ...player,
    ...coach,
    hint,
    speech: () => describeHint(hint.getState(), player.game(), t),
  };
}

describe('a hint', () => {
  it('gives the count, then a letter, then the best guess', async () => {
    const { hint, work, speech } = await openHint();
    await work();
    const steps = [0, 1, 2, 3].map(() => (hint.reveal(), speech().points.length));
    expect(steps).toEqual([1, 2, 3, 3]);
    expect(speech()).toEqual({
      points: ['7 words remain.', 'Try B. It is in 1 of them.', 'The best guess is BLIMP.'],
      notes: ['Guesses to expect from here: 2.43 (proved).'],
    });
  });

  it('marks the game only once it has shown something, and then for good', async () => {
    const { hint, work, game, host } = await openHint();
    hint.reveal();
    await work();
    expect(game().hinted).toBeUndefined();
    hint.reveal();

    const later = await open(`${game().answers.join()}⏎`, { host, words: TRAP });
    expect(describeEnding(later.wordle.getState(), t)?.title).toBe('You got it! (with hints)');
    expect(shareText(later.game(), false, t)).toContain('1/6 (with hints)');
    expect(later.statistics('practice')).toMatchObject({ played: 1, hinted: 1 });
    later.wordle.proceed();
    expect(later.game().hinted).toBeUndefined();
  });

  it('says when no strategy is sure to win, and still suggests a guess', async () => {
    const { hint, work, speech } = await openHint('fuzzy⏎'.repeat(4));
    await work();
    [0, 1, 2].forEach(hint.reveal);
    expect(speech().points[2]).toBe('The best guess found is BLIMP.');
    expect(speech().notes[0]).toContain('No strategy is sure to win in time');
  });

  it('ends its worker when stopped, and ignores what that still sends', async () => {
    const { hint, workers } = await openHint();
    await settled();
    hint.stop();
    workers[0]!.flush();
    expect([workers[0]!.thread.isTerminated, hint.getState().advice]).toEqual([true, null]);
  });

  it('reports a worker that fails', async () => {
    const { hint, workers } = await openHint();
    await settled();
    workers[0]!.crash(new Error('out of memory'));
    expect(describeProgress(hint.getState(), t)).toContain('had to stop');
  });

  it('helps the open board with the fewest words, and counts a longer game’s guesses', () => {
    const game = {
      ...startGame('id', 'quad', ['match', 'watch', 'catch', 'hatch']),
      guesses: ['fuzzy', 'fuzzy', 'fuzzy', 'fuzzy', 'blimp', 'match'],
    };
    const request = { ...questionAbout(game, 'advise', false), words: TRAP };
    expect([...advise(request, () => 0)].at(-1)).toMatchObject({
      board: 1,
      remaining: ['catch', 'hatch', 'watch'],
      best: { chance: 1 },
    });
  });

  it('suggests only what hard mode allows', () => {
    const game = { ...startGame('id', 'practice', ['watch']), guesses: ['catch'] };
    const request = { ...questionAbout(game, 'advise', true), words: TRAP };
    expect([...advise(request, () => 0)].at(-1)).toMatchObject({
      best: { guess: expect.stringMatching(/atch$/) as string, chance: 5 / 6, isExact: true },
    });
  });
});

describe('a useful letter', () => {
  it('is the untried one that comes nearest to halving the words', () => {
    const words = ['slate', 'plate', 'skate', 'grate'];
    expect(findUsefulLetter(words, cluesFor('plate', 'abate'))).toEqual({ letter: 's', count: 2 });
  });

  it('has a place where every letter has been tried', () => {
    const letter = findUsefulLetter(['stale'], cluesFor('stale', 'slate'));
    expect(letter).toEqual({ letter: 't', place: 1, count: 1 });
  });
});
