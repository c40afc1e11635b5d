import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { ROOT } from '../libraries.js';
import { styleFaults } from './style-faults.js';

const eslint = new ESLint({
  cwd: ROOT,
  ruleFilter: ({ ruleId }) => ruleId === 'arcade/oldest-browsers',
  // With `CI` set, the parser would otherwise read each file from the disk.
  overrideConfig: {
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});

/** What the gate would say if one of the repository's files held this code. */
async function scriptFaults(path: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: join(ROOT, path) });
  return result!.messages.map(({ message }) => message);
}

const [PAGE, CORE] = ['apps/web/src/main.tsx', 'packages/random/src/index.ts'];

it.for([
  [PAGE, 'navigator.userActivation', 'userActivation is missing in firefox 115.'],
  [PAGE, 'const { userActivation } = navigator', 'userActivation is missing in firefox 115.'],
  [PAGE, 'new Intl.Segmenter()', 'Segmenter is missing in firefox 115.'],
  [CORE, 'new Intl.Segmenter()', 'Segmenter is missing in firefox 115.'],
  [
    PAGE,
    "new OffscreenCanvas(1, 1).getContext('2d')!.imageSmoothingQuality = 'high'",
    'imageSmoothingQuality is missing in firefox 115.',
  ],
  [PAGE, 'requestIdleCallback(() => 0)', 'requestIdleCallback is missing in safari 16.4.'],
  [PAGE, 'document.body.showPopover()', 'showPopover is missing in chrome 111 and firefox 115'],
  [PAGE, 'AbortSignal.any([])', 'any is missing in chrome 111'],
  [PAGE, 'Response.json({})', 'json is missing in safari 16.4.'],
  [PAGE, 'CSS.highlights', 'highlights is missing in firefox 115'],
  [CORE, "URL.canParse('')", 'canParse is missing in chrome 111'],
] as const)('in %s the linter refuses %s', { timeout: 300_000 }, async ([path, code, fault]) => {
  expect(await scriptFaults(path, code)).toEqual([expect.stringContaining(fault)]);
});

it('the linter allows old features, our own names, and anything in the terminal', async () => {
  const own =
    'const own = { userActivation: [1].toSorted(), body: new Response().json() }; own.userActivation;';
  expect(await scriptFaults(PAGE, own)).toEqual([]);
  const terminal = 'packages/tile-renderer/src/ansi/text.ts';
  expect(await scriptFaults(terminal, 'new Intl.Segmenter()')).toEqual([]);
}, 300_000);

it.each([
  ['a { --cell: round(down, 5%, 1px) }', 'round() is missing in chrome 111 and firefox 115.'],
  ['a:has(b) { color: red }', ':has is missing in firefox 115.'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid is missing in chrome 111.'],
  ['a { height: 2lh }', 'the unit lh is missing in firefox 115.'],
  ['a { field-sizing: var(--x) }', 'field-sizing is missing in chrome 111'],
  ['@starting-style { a { opacity: 0 } }', '@starting-style is missing in chrome 111'],
  ['@supports (display: grid) { a { width: round(5%, 1px) } }', 'round() is missing'],
])('the linter refuses the style %s', (css, fault) => {
  expect(styleFaults(css)).toEqual([expect.stringContaining(`1: ${fault}`)]);
});

it('the linter allows a newer style where the sheet asks for it first', () => {
  expect(styleFaults('@supports (top: round(1px, 1px)) { a { top: round(5%, 1px) } }')).toEqual([]);
});
