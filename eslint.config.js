// ESLint 10 reads only flat configs. The rules are in .eslintrc.cjs; this file passes them through.
import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import rules from './.eslintrc.cjs';

const compat = new FlatCompat({
  baseDirectory: import.meta.dirname,
  recommendedConfig: js.configs.recommended,
});

export default [{ ignores: ['**/dist', '**/*.generated.ts'] }, ...compat.config(rules)];
