import { LANGUAGES } from '@sprout-arcade/locales';
import { textWidth } from '@sprout-arcade/tile-renderer/ansi';
import { expect, it } from 'vitest';
import { KEY, openArcade } from '../testing/terminal.js';

const F2 = '\x1bOQ';

it('changes to Chinese with F2, keeps its columns straight, and remembers', async () => {
  const first = openArcade(['byow']);
  await first.see('The last seed');
  first.type(F2);
  await first.see('繁體中文');
  first.type(KEY.down.repeat(LANGUAGES.indexOf('zh-Hant')) + KEY.enter);
  await first.see('最後的種子');

  const card = first.lines().filter((line) => line.includes('│'));
  expect(card.join('\n')).toContain('新遊戲');
  const rightEdges = card.map((line) => textWidth(line.slice(0, line.lastIndexOf('│'))));
  expect(new Set(rightEdges).size).toBe(1);
  first.type(KEY.ctrlC);
  await first.exit();

  await openArcade([], { home: first.home }).see('一眼配對');
});
