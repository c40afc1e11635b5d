/** The workspace packages that each package may import. docs/architecture.md gives the reasons. */
const MAY_IMPORT = new Map([
  ['random', []],
  ['tile-renderer', []],
  ['testing', []],
  ['locales', []],
  ['lists', ['locales']],
  ['wordle-core', ['random']],
  ['snake-core', ['random']],
  ['byow-core', ['random', 'tile-renderer']],
  ['byow-art', ['byow-core', 'play', 'tile-renderer']],
  ['dobble-core', ['random']],
  ['dobble-print', ['dobble-core', 'random', 'locales']],
  ['maker', ['dobble-core', 'dobble-print', 'lists', 'locales', 'play']],
  ['lessons', ['wordle-core', 'dobble-core', 'random']],
  ['grader', ['wordle-core', 'snake-core', 'dobble-core', 'random', 'lists', 'locales']],
  ['protocol', ['wordle-core', 'dobble-core', 'lessons']],
  ['server', ['wordle-core', 'dobble-core', 'lessons', 'random', 'protocol']],
  [
    'play',
    ['wordle-core', 'snake-core', 'byow-core', 'dobble-core', 'random', 'tile-renderer', 'locales'],
  ],
]);

const TESTS = '\\.test\\.tsx?$|/testing/';

module.exports = {
  forbidden: [
    ...[...MAY_IMPORT].map(([name, allowed]) => ({
      name: `layers-of-${name}`,
      severity: 'error',
      from: { path: `^packages/${name}/` },
      to: {
        path: '^packages/',
        pathNot: `^packages/(${[name, 'testing', ...allowed].join('|')})/`,
      },
    })),
    {
      name: 'dobble-print-installs-alone',
      comment: 'Only its scripts read the private translations, and they generate its own copy.',
      severity: 'error',
      from: { path: '^packages/dobble-print/src/' },
      to: { path: '^packages/locales/' },
    },
    {
      name: 'every-package-has-a-layer',
      severity: 'error',
      from: { path: '^packages/', pathNot: `^packages/(${[...MAY_IMPORT.keys()].join('|')})/` },
      to: {},
    },
    {
      name: 'no-platform-entry-in-a-package',
      comment: 'Only apps choose a back end or a file store.',
      severity: 'error',
      from: { path: '^packages/([^/]+)/', pathNot: TESTS },
      to: { path: '^packages/[^/]+/src/(canvas|ansi|node)[./]', pathNot: '^packages/$1/' },
    },
    {
      name: 'no-game-in-the-servers-shared-parts',
      severity: 'error',
      from: { path: '^packages/server/src/(database|groups|sockets)/', pathNot: TESTS },
      to: { path: '^packages/([^/]+-core/|lessons/|(server|protocol)/src/(rooms|wordle|lessons))' },
    },
    {
      name: 'no-import-from-an-app',
      severity: 'error',
      from: { path: '^([^/]+/[^/]+)/' },
      to: { path: '^(apps|tools)/', pathNot: '^$1/' },
    },
    {
      name: 'no-reaching-past-exports',
      severity: 'error',
      from: { path: '^([^/]+/[^/]+)/' },
      to: { path: '^packages/', pathNot: '^$1/', dependencyTypes: ['local'] },
    },
    {
      name: 'no-node-module-in-a-portable-entry',
      severity: 'error',
      from: {
        path: '^packages/(?!server/|grader/|testing/)[^/]+/src/',
        pathNot: `${TESTS}|/src/node[./]`,
      },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-drawing-in-control-or-storage',
      comment: 'Data moves one way: from control and storage to what draws it.',
      severity: 'error',
      from: { path: '/(control|storage)/', pathNot: TESTS },
      to: { path: '/drawing/', pathNot: 'node_modules' },
    },
    { name: 'no-unresolved-import', severity: 'error', from: {}, to: { couldNotResolve: true } },
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-test-code-in-source',
      severity: 'error',
      from: { pathNot: `${TESTS}|/e2e/` },
      to: { path: TESTS, pathNot: 'node_modules' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^[^/]+/[^/]+/(dist|test-results)/' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@sprout-arcade/source', 'import', 'node', 'default', 'types'],
    },
  },
};
