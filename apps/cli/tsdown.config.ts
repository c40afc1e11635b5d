import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig } from 'tsdown';
import { ROOT } from '../../scripts/libraries.js';
import { licenceNotices, materialNotices, sourcesOf } from '../../scripts/licences/notices.js';

/** The web app's files that gzip shrinks. Its pictures and WOFF fonts are compressed already. */
const COMPRESSIBLE = /\.(css|html|js|json|svg|ttf|txt)$/;

/** Writes the gzipped copies that `arcade serve` sends in place of a folder's files. */
function compressFiles(folder: string): void {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((each) => COMPRESSIBLE.test(each))) {
    const path = join(folder, name);
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
}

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
  hooks: (hooks) => {
    hooks.hook('build:done', ({ options }) => compressFiles(join(options.outDir, 'web')));
  },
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
