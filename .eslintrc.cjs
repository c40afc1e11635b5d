const TESTS = ['**/*.test.ts', '**/*.test.tsx', '**/src/**/testing/**', '**/e2e/**'];

/** Code whose result depends on its arguments alone: time, seeds and storage are passed in. */
const PURE = ['packages/{*-core,random,tile-renderer,play,dobble-print,maker,lessons}/src/**/*.ts'];
const MODULE_LEVEL = ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration';
const NO_SHARED_STATE = 'Keep no mutable module-level state: two games must not affect each other.';
const NO_CLOCK = 'Read no clock here: take the time as an argument.';

const NAMING = [
  { selector: 'default', format: ['camelCase'] },
  { selector: 'typeLike', format: ['PascalCase'] },
  { selector: 'import', format: ['camelCase', 'PascalCase'] },
  {
    selector: 'parameter',
    modifiers: ['unused'],
    format: ['camelCase'],
    leadingUnderscore: 'allow',
  },
  // Module constants, and the objects that stand in for enums.
  {
    selector: 'variable',
    modifiers: ['const', 'global'],
    format: ['camelCase', 'UPPER_CASE', 'PascalCase'],
  },
  { selector: 'property', format: ['camelCase', 'UPPER_CASE'] },
  // The HTTP API's field names, which Sproutle's original client fixes as snake_case.
  {
    selector: 'property',
    filter: '^(user_id|reply_status|guess_results|guess_count|same_word)$',
    format: ['snake_case'],
  },
  // Message keys and header names are data.
  { selector: 'property', modifiers: ['requiresQuotes'], format: null },
];

module.exports = {
  root: true,
  reportUnusedDisableDirectives: true,
  parser: '@typescript-eslint/parser',
  parserOptions: { projectService: true, tsconfigRootDir: __dirname },
  extends: [
    'eslint:recommended',
    'plugin:@typescript-eslint/strict-type-checked',
    'plugin:@typescript-eslint/stylistic-type-checked',
  ],
  rules: {
    eqeqeq: 'error',
    'no-alert': 'error',
    'no-nested-ternary': 'error',
    'object-shorthand': 'error',
    '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
    '@typescript-eslint/no-import-type-side-effects': 'error',
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    '@typescript-eslint/switch-exhaustiveness-check': [
      'error',
      { considerDefaultExhaustiveForUnions: true },
    ],
    '@typescript-eslint/naming-convention': ['error', ...NAMING],
  },
  overrides: [
    {
      files: ['**/*.ts', '**/*.tsx'],
      excludedFiles: TESTS,
      rules: {
        '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
        '@typescript-eslint/explicit-module-boundary-types': 'error',
      },
    },
    {
      files: ['apps/web/src/**/*.ts', 'apps/web/src/**/*.tsx'],
      extends: ['plugin:react-hooks/recommended'],
    },
    {
      files: ['apps/web/src/**/*.tsx'],
      rules: {
        // React tells components from elements by their capital letter.
        '@typescript-eslint/naming-convention': [
          'error',
          ...NAMING,
          { selector: ['function', 'variable'], format: ['camelCase', 'PascalCase', 'UPPER_CASE'] },
        ],
        'no-restricted-syntax': [
          'error',
          {
            selector:
              'JSXText[value=/[A-Za-z]{2}/], JSXAttribute[name.name=/^(aria-label|alt|title|placeholder)$/] > Literal[value=/[A-Za-z]{2}/]',
            message: 'Text for players belongs in a message catalogue.',
          },
        ],
      },
    },
    {
      files: PURE,
      excludedFiles: TESTS,
      rules: {
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Use a seeded @sprout-arcade/random.' },
          { object: 'Date', property: 'now', message: NO_CLOCK },
          { object: 'performance', property: 'now', message: NO_CLOCK },
        ],
        'no-restricted-syntax': [
          'error',
          { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: NO_CLOCK },
          { selector: 'CallExpression[callee.name="Date"]', message: NO_CLOCK },
          { selector: `${MODULE_LEVEL}[kind!="const"]`, message: NO_SHARED_STATE },
          {
            selector: `${MODULE_LEVEL} > VariableDeclarator > :matches(NewExpression[arguments.length=0], ArrayExpression[elements.length=0], ObjectExpression[properties.length=0])`,
            message: NO_SHARED_STATE,
          },
          { selector: 'PropertyDefinition[static=true][readonly=false]', message: NO_SHARED_STATE },
        ],
      },
    },
    {
      files: TESTS,
      rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
    },
    {
      // These import the libraries' builds, which the gate does not make. `pnpm compat` checks their types.
      files: ['tools/compat/samples/**/*.ts'],
      extends: ['plugin:@typescript-eslint/disable-type-checked'],
    },
    {
      // AssemblyScript cannot mark a type in an import.
      files: ['packages/wordle-core/kernel/*.ts'],
      rules: { '@typescript-eslint/consistent-type-imports': 'off' },
    },
    {
      files: ['**/*.js', '**/*.cjs'],
      env: { node: true },
    },
  ],
};
