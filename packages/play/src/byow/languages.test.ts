import { expect, test } from 'vitest';
import { createTranslator, type Language } from '../messages.js';
import { openByow } from '../testing/byow.js';
import { byowMessages } from './messages/index.js';
import { panelOf } from './panels.js';

test.each([
  ['fr', 'Nouvelle partie'],
  ['zh-Hant', '新遊戲'],
  ['zh-Hans', '新游戏'],
] as const)('the menu goes from English to %s, and back', (other, newGame) => {
  let language: Language = 'en';
  const t = createTranslator(byowMessages, () => language);
  const state = openByow('').getState();
  const menu = () => JSON.stringify(panelOf(state, t));
  const english = menu();
  expect(english).toContain('New game');
  language = other;
  expect(menu()).toContain(newGame);
  expect(menu()).not.toContain('New game');
  language = 'en';
  expect(menu()).toBe(english);
});
