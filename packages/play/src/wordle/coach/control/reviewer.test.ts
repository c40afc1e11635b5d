import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { backupOf, importInto } from '../../../testing/backup.js';
import { createTestCoach, TRAP } from '../../testing/coach.js';
import { t } from '../../testing/player.js';
import { describeGameFault, describeReview, shareReview } from '../drawing/review-text.js';
import { describeKept, trendOf } from '../drawing/trend.js';
import { createHelper } from './helper.js';
import type { TypedGame } from './outside-game.js';
import { createReviewer } from './reviewer.js';

function openReviewer(coach = createTestCoach(TRAP)) {
  const reviewer = createReviewer(coach.ports, 'en');
  async function review(guesses: string, changes: Partial<TypedGame> = {}) {
    reviewer.edit({ guesses, ...changes });
    reviewer.submit();
    await coach.work();
    return reviewer.getState();
  }
  const labels = () => reviewer.getState().kept.map((kept) => describeKept(kept, t).label);
  return { ...coach, reviewer, review, labels };
}

describe('the review of any game', () => {
  it('colours the guesses, counts every legal word, and says what was better and why', async () => {
    const state = await openReviewer().review('Catch, HATCH → watch');
    const { heading, cards, coach } = describeReview(state, state.game!, 0, t);
    expect(heading).toBe('Found in 3 guesses');
    expect(cards.map(({ words }) => words)).toEqual([
      '9 words → 6',
      '6 words → 5',
      '5 words → found',
    ]);
    expect(cards[1]!.remarks[0]).toBe(
      'BLIMP would have tested B, L, M and P, and split the likely words into 5 groups, not 2.',
    );
    expect(cards[1]!.details[1]).toBe('These words fit: BATCH, LATCH, MATCH, PATCH and WATCH.');
    const played = coach!.rows.map((tiles) => tiles.map(({ letter }) => letter).join(''));
    expect([played[0], played.at(-1)]).toEqual(['blimp', 'watch']);
  });

  it('shares squares and marks, and no letter of the game', async () => {
    const state = await openReviewer().review('blimp match');
    expect(shareReview(state, state.game!, false, t)!.split('\n')).toEqual([
      'Sproutle review 2/6 · Coach 2/6',
      'Skill 5.0 · Luck 4.0',
      '',
      '⬜⬜⬜🟨⬜ 🌱5 🍀4',
      '🟩🟩🟩🟩🟩 🌱5 🍀3',
    ]);
  });

  it('takes a missed answer, and words that our lists lack, and names those', async () => {
    const state = await openReviewer().review('qajaq catch', { answer: ' Natch ' });
    const { heading, notes, cards } = describeReview(state, state.game!, 0, t);
    expect(heading).toBe('Not found in 2 guesses');
    expect(notes[0]).toBe('QAJAQ and NATCH are not in our word list. Check their spelling.');
    expect(cards[1]!.details[2]).toBe('One less likely word fits too.');
  });

  it.each([
    [' , ', {}, 'Type at least one guess.'],
    ['catch m4tch', {}, 'M4TCH is not a word of 4 to 8 letters'],
    ['catch école', {}, 'ÉCOLE has a letter that this language lacks'],
    ['catch cats', {}, 'CATS needs 5 letters'],
    ['catch', { answer: 'batches' }, 'BATCHES needs 5 letters'],
    ['fuzzy '.repeat(7), {}, 'only six guesses'],
    ['match catch', { answer: 'match' }, 'MATCH is the answer, so no guess can follow it.'],
    ['catch blimp match', { hard: true }, 'BLIMP ignores a clue'],
  ])('refuses "%s" %j, and keeps what was typed', async (guesses, changes, message) => {
    const { fault, game, typed, kept } = await openReviewer().review(guesses, changes);
    expect(describeGameFault(fault!, t)).toContain(message);
    expect([game, typed.guesses, kept]).toEqual([null, guesses, []]);
  });
});

describe('kept reviews', () => {
  it('hold each game once, until it is corrected or removed', async () => {
    const { reviewer, review, labels, work } = openReviewer();
    await review('blimp match');
    await review('BLIMP, MATCH');
    await review('catch', { answer: 'watch' });
    expect(labels()).toEqual(['MATCH 2/6', 'WATCH X/6']);

    reviewer.correct();
    expect(reviewer.getState().typed).toMatchObject({ guesses: 'catch', answer: 'watch' });
    await review('catch watch');
    expect(labels()).toEqual(['MATCH 2/6', 'WATCH 2/6']);

    reviewer.open(reviewer.getState().kept[0]!);
    await work();
    expect(reviewer.getState().review![0]).toHaveLength(2);
    reviewer.remove(reviewer.getState().kept[0]!);
    expect(labels()).toEqual(['WATCH 2/6']);
  });

  it('survive a correction that is given up', async () => {
    const { reviewer, review, labels } = openReviewer();
    await review('blimp match');
    reviewer.correct();
    reviewer.leave();
    await review('watch');
    expect(labels()).toEqual(['MATCH 2/6', 'WATCH 1/6']);
  });

  it('join the backup, and merge with another device’s', async () => {
    const [phone, laptop] = [openReviewer(), openReviewer()];
    await phone.review('blimp match');
    await phone.review('watch');
    await laptop.review('watch');
    expect(importInto(laptop.host, backupOf(phone.host))).toContain('added reviews');
    laptop.reviewer.refresh();
    expect(laptop.labels()).toEqual(['MATCH 2/6', 'WATCH 1/6']);
    expect(trendOf(laptop.reviewer.getState().kept, t)!.summary).toBe(
      'Your last 2 games, out of 5: Skill 3.5 · Luck 4.5',
    );
  });

  it('open from the frozen sample, as the helper’s clues do', () => {
    const sample = new URL('../../../../samples/version-1.coach.json', import.meta.url);
    const { host, ports } = createTestCoach(TRAP);
    importInto(host, readFileSync(sample, 'utf8'));
    expect(createReviewer(ports, 'en').getState().kept).toMatchObject([
      { language: 'en', guesses: ['crane', 'moist', 'dutch'], answer: 'dutch' },
      { language: 'es', guesses: ['terco', 'señor'], hard: true },
    ]);
    expect(createHelper(ports, 'en').getState().rows).toEqual([
      { guess: 'slate', results: [2, 2, 2, 1, 2] },
    ]);
  });
});
