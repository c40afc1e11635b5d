import license from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';

const PRINT = '../../packages/dobble-print';

// Everything in devDependencies is bundled. Each dynamic import becomes a file of its own, so a
// command loads only the code that it runs.
export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'solve-worker': 'src/wordle/solve/solve-worker.ts',
    'coach-worker': 'src/wordle/coach/coach-worker.ts',
    'plan-worker': 'src/snake/plan-worker.ts',
    'bot-process': 'src/snake/bot-process.ts',
    'bot-watchdog': 'src/snake/bot-watchdog.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  report: false,
  copy: ({ outDir }) => [
    { from: '../web/dist', rename: 'web' },
    { from: `${PRINT}/fonts` },
    { from: `${PRINT}/LICENSE-*`, to: `${outDir}/licences` },
    { from: '../../packages/wordle-core/CREDITS.txt', to: `${outDir}/licences` },
  ],
  plugins: [
    license({ thirdParty: { output: 'dist/licences/libraries.txt', multipleVersions: true } }),
    {
      // Importing this module, as env-paths does, sets up standard input and much else at each start.
      name: 'global-process',
      resolveId: {
        order: 'pre',
        filter: { id: /^node:process$/ },
        handler: (_id, _importer, { kind }) => (kind === 'import-statement' ? '\0process' : null),
      },
      load: { handler: (id) => (id === '\0process' ? 'export default globalThis.process;' : null) },
    },
  ],
  minify: { mangle: false, compress: false },
  deps: { onlyBundle: false },
  inputOptions: {
    // Naming `import` here would also hand a module to each `require` in the server's dependencies.
    resolve: { conditionNames: ['@sprout-arcade/source', 'node', 'default'] },
  },
});
