import { describe, expect, it } from 'vitest';
import { Card, Deck, Pair } from './index.js';
import { drawCards, untyped } from './testing/cards.js';

const cards = (text: string) => drawCards(text).map((symbols) => new Card(symbols));
const pair = (text: string) => new Pair(cards(text)[0]!, cards(text)[1]!);

describe('a card', () => {
  it.each([undefined, null, 42, 'abc'])('refuses %j for its symbols', (value) => {
    expect(() => new Card(untyped(value))).toThrow(/^symbols must be an array/);
  });

  it('keeps its symbols from being changed by anyone', () => {
    const given = ['a', 'b', 'c'];
    const card = new Card(given);
    given.pop();
    card.symbols.pop();
    expect(card.symbols).toEqual(['a', 'b', 'c']);
  });

  it('is valid when its symbols all differ', () => {
    expect(new Card([0, '0', '', false, null]).isValid()).toBe(true);
  });

  it.each(['A', 0, '', false, null, undefined, NaN])('is not valid with %s twice', (symbol) => {
    expect(new Card([symbol, symbol]).isValid()).toBe(false);
  });

  it('prints with tabs between its symbols', () => {
    expect(new Card(['a', 0, null]).toString()).toBe('a\t0\tnull');
  });
});

describe('a pair', () => {
  it('refuses anything but two cards', () => {
    expect(() => new Pair(untyped(), untyped())).toThrow(/^card1 must be a Card/);
    expect(() => new Pair(new Card([1, 2]), untyped())).toThrow(/^card2 must be a Card/);
    expect(() => new Pair(untyped(1), untyped(2))).toThrow('card1 must be a Card, not 1');
  });

  it.each([
    ['ABC CDE', true],
    ['ABC ABD', false],
    ['ABC DEF', false],
    ['ABC ADD', false],
    ['AAB ACD', false],
  ])('%s is valid: %s', (text, valid) => {
    expect(pair(text).isValid()).toBe(valid);
  });

  it('can match on the symbol 0', () => {
    expect(new Pair(new Card([0, 1]), new Card([0, 2])).isValid()).toBe(true);
  });

  it('prints both cards', () => {
    expect(pair('AB AC').toString()).toBe('\tCard 1 = A\tB\n\tCard 2 = A\tC');
  });
});

describe('a deck', () => {
  it.each([undefined, 42])('refuses %j for its cards', (value) => {
    expect(() => new Deck(untyped(value))).toThrow(/^cards must be an array/);
  });

  it.each([41, 0, undefined])('names the place of %j among its cards', (value) => {
    expect(() => new Deck([new Card([41]), untyped(value)])).toThrow(/^cards\[1\] must be a Card/);
  });

  it('holds cards that are not valid, too', () => {
    expect(new Deck(cards('AB AA')).cards).toHaveLength(2);
  });

  it('is not valid when empty', () => {
    expect(new Deck([]).isValid()).toBe(false);
  });

  it.each([
    ['ABC ADE', true],
    ['AB BC CA', true],
    ['ABC ADD', false],
    ['ABC ABD', false],
    ['AB BC CD', false],
  ])('%s is valid: %s', (text, valid) => {
    expect(new Deck(cards(text)).isValid()).toBe(valid);
  });

  it('prints a heading and its cards', () => {
    expect(new Deck(cards('AB AC')).toString()).toMatch(/^Deck of 2 cards\n-+\nA\tB\nA\tC\n$/);
  });
});
