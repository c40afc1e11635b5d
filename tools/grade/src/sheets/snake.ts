import { line, testsIn, type Sheet } from '../sheet.js';

const core = testsIn('snake-core');

/** Sprouthon's mark sheet. */
export const snake: Sheet = {
  title: 'Sprouthon',
  core: 'snake-core',
  lines: [
    line('Scoreboard', 10, core('scoreboard.test.ts > scoreboard', 9)),
    line('Apple', 25, core('apple.test.ts > apple', 13)),
    line('Movement', 35, core('game.test.ts > movement', 24)),
    line('Autopilot', 28, core('autopilot.test.ts > autopilot', 42)),
    { title: 'Style', points: 2, by: 'style' },
  ],
};
