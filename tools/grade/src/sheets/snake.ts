import { linesFrom, type Sheet } from '../sheet.js';

const line = linesFrom('snake-core');

/** Sprouthon's mark sheet. */
export const snake: Sheet = {
  title: 'Sprouthon',
  core: 'snake-core',
  lines: [
    line('Scoreboard', 10, ['scoreboard.test.ts > scoreboard', 1]),
    line('Apple', 25, ['apple.test.ts > apple', 1]),
    line('Movement', 35, ['game.test.ts > movement', 1]),
    line('Autopilot', 28, ['autopilot.test.ts > autopilot', 1]),
    { title: 'Style', points: 2, by: 'style' },
  ],
};
