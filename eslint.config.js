// ESLint 10 reads only flat configs. The rules are in .eslintrc.cjs; this file passes them through,
// and adds the repository's own rule, which that format cannot load.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import { tsImport } from 'tsx/esm/api';
import rules from './.eslintrc.cjs';

const compat = new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
});

/** @type {unknown} */
const ownRules = await tsImport('./scripts/browsers/script-rule.ts', import.meta.url);

export default [
  // Starters are students' projects, left unfinished on purpose. `pnpm installs` compiles them.
  { ignores: ['**/dist', '**/*.generated.ts', 'apps/cli/starters'] },
  ...compat.config(rules),
  {
    // Whatever the browser runs. A new package is held to the rule unless it is named here.
    files: ['{apps/web,packages/*}/src/**/*.{ts,tsx}'],
    ignores: [
      '**/*.test.{ts,tsx}',
      '**/testing/**',
      'packages/server/**',
      '**/src/{node,ansi}{.ts,/**}',
    ],
    plugins: { arcade: ownRules },
    rules: { 'arcade/oldest-browsers': 'error' },
  },
];
