import { describe, expect, it } from 'vitest';
import { digitOf, isGameKey } from './game-key.js';

const press = (key: string, ...held: string[]) => ({
  key,
  ctrlKey: held.includes('Control'),
  metaKey: held.includes('Meta'),
  altKey: held.includes('Alt'),
  isComposing: false,
  getModifierState: (name: string) => held.includes(name),
});

describe('a key', () => {
  it.each(['Control', 'Meta', 'Alt'])('is left to the browser while %s is held', (modifier) => {
    expect(isGameKey(press('r', modifier), 'page')).toBe(false);
  });

  it('reaches the game when AltGr typed it', () => {
    expect(isGameKey(press('ł', 'Control', 'Alt', 'AltGraph'), 'page')).toBe(true);
  });

  it.each(['ç', 'Ç', 'ß', 'Dead'])('reaches the game when a Mac’s Option typed %s', (key) => {
    expect(isGameKey(press(key, 'Alt'), 'page')).toBe(true);
    expect(isGameKey(press(key, 'Alt', 'Meta'), 'page')).toBe(false);
    expect(isGameKey(press(key, 'Control'), 'page')).toBe(false);
  });

  it('leaves Alt with an arrow to the browser’s history', () => {
    expect(isGameKey(press('ArrowLeft', 'Alt'), 'page')).toBe(false);
  });

  it('is left to a text field', () => {
    expect(isGameKey(press('a'), 'field')).toBe(false);
  });

  it('works a focused slider, radio button or checkbox only if they have a use for it', () => {
    const keys = ['ArrowUp', 'End', ' ', 'Enter', 'x'];
    expect(keys.filter((key) => isGameKey(press(key), 'control'))).toEqual(['Enter', 'x']);
  });

  it('presses a focused button only if it is Enter or Space', () => {
    const toGame = ['Enter', ' ', 'a', 'ArrowUp'].filter((key) => isGameKey(press(key), 'button'));
    expect(toGame).toEqual(['a', 'ArrowUp']);
  });
});

describe('a key of the top row', () => {
  const digit = (key: string, code: string, held = {}) =>
    digitOf({ key, code, shiftKey: false, altKey: false, ...held });

  it('is its digit on AZERTY, with or without Shift', () => {
    expect([digit('&', 'Digit1'), digit('é', 'Digit2')]).toEqual(['1', '2']);
    expect(digit('1', 'Digit1', { shiftKey: true })).toBe('1');
  });

  it('is no digit when Shift or AltGr chose another sign', () => {
    expect(digit('!', 'Digit1', { shiftKey: true })).toBeUndefined();
    expect(digit('#', 'Digit3', { altKey: true })).toBeUndefined();
  });
});
