import { loadTranslator, type Language } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { expect, test } from 'vitest';
import { openByow } from '../../testing/byow.js';
import { panelOf } from './panels.js';

test.each([
  ['fr', 'Nouvelle partie'],
  ['zh-Hant', '新遊戲'],
  ['zh-Hans', '新游戏'],
] as const)('the menu goes from English to %s, and back', async (other, newGame) => {
  const state = openByow('').getState();
  const menuIn = async (language: Language) =>
    JSON.stringify(panelOf(state, await loadTranslator(byowMessages, language)));
  const english = await menuIn('en');
  expect(english).toContain('New game');
  expect(await menuIn(other)).toContain(newGame);
  expect(await menuIn(other)).not.toContain('New game');
  expect(await menuIn('en')).toBe(english);
});
