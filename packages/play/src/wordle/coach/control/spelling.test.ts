import { expect, it } from 'vitest';
import { startGame } from '../../control/game.js';
import { loadGameWords, rulesIn } from '../../control/words.js';
import { createTestCoach } from '../../testing/coach.js';
import { t } from '../../testing/player.js';
import { describeHelp } from '../drawing/helper-text.js';
import { describeReview } from '../drawing/review-text.js';
import { createReview, questionAbout } from './game-question.js';
import { createHelper } from './helper.js';
import { createCoachTask } from './task.js';

const FRENCH = { answers: ['cœur', 'sœur', 'élève'], guesses: ['fêter'], rules: rulesIn('fr') };

it('reviews a French game as it was scored, and spells its words', async () => {
  const { ports, work } = createTestCoach(FRENCH);
  const game = {
    ...startGame('id', 'practice', ['cœur'], FRENCH.rules),
    guesses: ['élève', 'cœur'],
  };
  const session = createReview(game, ports);
  session.start();
  await work();
  const turns = session.getState().review![0]!;
  expect(turns).toMatchObject([
    { guess: 'élève', before: 3, after: 2, remaining: { likely: ['cœur', 'sœur'] } },
    { guess: 'cœur', before: 2, after: 0, comparison: { best: { guess: 'cœur' } } },
  ]);
  expect(
    describeReview(session.getState(), game, 0, t)
      .cards[1]!.tiles.map(({ letter }) => letter)
      .join(),
  ).toBe('c,o,e,u,r');
});

it('helps with a Spanish game, in which Ñ is not N and Ó is O', async () => {
  const { ports, work } = createTestCoach({
    answers: ['cañón', 'limón', 'riñón'],
    guesses: [],
    rules: rulesIn('es'),
  });
  const helper = createHelper(ports, 'es');
  [...Array.from('seÑór'), 'Enter', ...Array.from('3344')].forEach(helper.press);
  await work();
  expect(helper.getState().rows[0]!.guess).toBe('señor');
  expect(describeHelp(helper.getState(), t).notes).toContain('Only CAÑÓN fits.');
});

it('still opens with the stored proof, though the lists hold newer words', async () => {
  const words = await loadGameWords(5, 'en');
  const question = questionAbout(startGame('id', 'practice', ['spill']), 'advise', false);
  const reports: unknown[] = [];
  await createCoachTask(() => 0)({ ...question, words }, (report) => reports.push(report));
  expect(words.guesses).toContain('emoji');
  expect(reports).toMatchObject([{ advice: { best: { guess: 'reast', isExact: true } } }]);
});
