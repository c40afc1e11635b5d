import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Card, checkDeck, numberedCards, Pair } from './index.js';
import { drawCards, untyped } from './testing/cards.js';

describe('checking a deck', () => {
  it('passes the seven cards of the Fano plane', () => {
    const report = checkDeck(drawCards('ABC ADE AFG BDF BEG CDG CEF'));
    expect(report).toEqual({ valid: true, problems: [], truncated: false });
  });

  it('names the cards at fault, and their symbols', () => {
    expect(checkDeck(drawCards('ABC ABD CEEE')).problems).toEqual([
      { code: 'repeated-symbol', cards: [2], symbols: ['E'] },
      { code: 'many-matches', cards: [0, 1], symbols: ['A', 'B'] },
      { code: 'no-match', cards: [1, 2], symbols: [] },
    ]);
  });

  it('says when there are no cards', () => {
    expect(checkDeck([])).toMatchObject({ valid: false, problems: [{ code: 'no-cards' }] });
  });

  it('stops listing at a limit, and says so only if there was more', () => {
    const report = checkDeck(Array.from({ length: 20_000 }, () => ['A', 'B']));
    expect([report.problems.length, report.truncated]).toEqual([100, true]);
    expect(checkDeck(drawCards('A B C'), { maxProblems: 3 }).truncated).toBe(false);
  });

  it('names an argument of the wrong kind', () => {
    expect(() => checkDeck(untyped(['AB']))).toThrow('cards[0] must be an array, not "AB"');
    expect(() => checkDeck([], { maxProblems: -1 })).toThrow(/^maxProblems must be/);
  });

  it('faults the same pairs as comparing every two cards does', () => {
    const card = fc.uniqueArray(fc.nat(6), { maxLength: 4 });
    fc.assert(
      fc.property(fc.array(card, { minLength: 1, maxLength: 9 }), (cards) => {
        const expected = cards.flatMap((a, i) =>
          cards.flatMap((b, j) =>
            i < j && !new Pair(new Card(a), new Card(b)).isValid() ? [[i, j]] : [],
          ),
        );
        expect(checkDeck(cards).problems.map((problem) => problem.cards)).toEqual(expected);
      }),
      { numRuns: sweep(25, 100) },
    );
  });

  it('finds any one mistyped symbol, and names its card in every problem', () => {
    fc.assert(
      fc.property(fc.nat(56), fc.nat(7), fc.integer({ min: 1, max: 56 }), (card, place, shift) => {
        const cards = numberedCards(8);
        cards[card]![place] = (cards[card]![place]! + shift) % 57;
        const { valid, problems } = checkDeck(cards);
        expect(valid).toBe(false);
        for (const problem of problems) expect(problem.cards).toContain(card);
      }),
      { numRuns: sweep(25, 100) },
    );
  });
});
