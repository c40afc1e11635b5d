import { linesFrom, type Sheet } from '../sheet.js';

const line = linesFrom('byow-core');

/** Build Your Own World's mark sheet. */
export const byow: Sheet = {
  title: 'Build Your Own World',
  core: 'byow-core',
  lines: [line('3A', 3, ['input.test.ts', 1])],
};
