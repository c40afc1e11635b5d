import { defineConfig } from 'tsdown';
import { ROOT } from '../../scripts/libraries.js';
import { licenceNotices, materialNotices, sourcesOf } from '../../scripts/licences/notices.js';

// Everything in devDependencies is bundled. Each dynamic import becomes a file of its own, so a
// command loads only the code that it runs.
export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'solve-worker': 'src/wordle/solve/solve-worker.ts',
    'coach-worker': 'src/wordle/coach/coach-worker.ts',
    'plan-worker': 'src/snake/plan-worker.ts',
    'autopilot-worker': 'src/snake/autopilot-worker.ts',
    'helper-worker': 'src/wordle/simulate/helper-worker.ts',
    'bot-process': 'src/snake/bot-process.ts',
    'bot-watchdog': 'src/snake/bot-watchdog.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  report: false,
  copy: [
    { from: '../web/dist', rename: 'web' },
    { from: '../../packages/dobble-print/fonts' },
    { from: 'starters' },
  ],
  plugins: [
    {
      name: 'licences',
      generateBundle(_, bundle) {
        const libraries = licenceNotices(sourcesOf(bundle), ROOT);
        const credits = materialNotices(ROOT);
        for (const [name, source] of Object.entries({ libraries, credits }))
          this.emitFile({ type: 'asset', fileName: `licences/${name}.txt`, source });
      },
    },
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
