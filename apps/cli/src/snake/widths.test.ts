import { LANGUAGES, loadTranslator } from '@sprout-arcade/locales';
import { snakeMessages } from '@sprout-arcade/locales/snake';
import { createSnakeController, menuOf } from '@sprout-arcade/play/snake';
import { describe, expect, it, vi } from 'vitest';
import { lineWidth } from '../terminal/layout.js';
import { scoreLines } from './sheets.js';
import { SIDEBAR, sidebarLines } from './sidebar.js';

const rules = { size: '16×15', edges: 'wrap', day: '2026-09-28' } as const;

function openTitle() {
  const storage = {
    read: () => null,
    write: vi.fn(),
    remove: vi.fn(),
    rename: vi.fn(),
    list: () => [],
  };
  const host = { storage, now: () => 0, newSeed: () => 1, report: vi.fn() };
  return createSnakeController(host, {
    startPlanner: vi.fn(),
    play: vi.fn(),
    save: vi.fn(),
  });
}

describe.each(LANGUAGES)('in %s', async (language) => {
  const t = await loadTranslator(snakeMessages, language);

  it.each(['manual', 'automatic', 'replay'] as const)(
    'the %s sidebar keeps to its width',
    (mode) => {
      const title = openTitle().getState();
      const settings = { ...title.settings, [`${mode}Speed`]: 500 };
      const setup = { ...title.setup, edges: rules.edges, day: rules.day };
      const lines = sidebarLines({ ...title, mode, phase: 'paused', settings, setup }, t);
      expect(Math.max(...lines.map(lineWidth))).toBe(SIDEBAR.width);
    },
  );

  it('every way and garden can be chosen, and has a sidebar that fits, in 80 columns', () => {
    const snake = openTitle();
    const menus = ['ways', 'gardens', 'duel', 'race'] as const;
    for (const { label, about, intent } of menus.flatMap(
      (name) => menuOf(name, snake.getState(), t, 0).items,
    )) {
      if (intent?.type === 'start') snake.send(intent);
      const lines = sidebarLines(snake.getState(), t);
      expect.soft(Math.max(...lines.map(lineWidth)), label).toBe(SIDEBAR.width);
      expect.soft(lines.length, label).toBeLessThanOrEqual(SIDEBAR.height);
      expect.soft(lineWidth(about), about).toBeLessThanOrEqual(48);
    }
  });

  it('every row of both tables of high scores is as wide as the others', () => {
    const lines = scoreLines(
      {
        bests: [],
        scores: [
          { ...rules, player: 'person', speed: 5, score: 61, steps: 412 },
          { ...rules, day: null, player: 'planner', speed: null, score: 1706, steps: 40_531 },
        ],
      },
      t,
    );
    const [width] = lines.map(lineWidth);
    expect(lines.map(lineWidth)).toEqual([width, width, 0, width, width]);
  });
});
