import { defineConfig } from 'tsdown';

// Everything in devDependencies is bundled. Each dynamic import becomes a file of its own, so a
// command loads only the code that it runs.
export default defineConfig({
  entry: {
    index: 'src/index.ts',
    'plan-worker': 'src/snake/plan-worker.ts',
    'bot-process': 'src/snake/bot-process.ts',
    'bot-watchdog': 'src/snake/bot-watchdog.ts',
  },
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  report: false,
  copy: [{ from: '../web/dist', rename: 'web' }],
  deps: { onlyBundle: false },
  inputOptions: {
    // Naming `import` here would also hand a module to each `require` in the server's dependencies.
    resolve: { conditionNames: ['@sprout-arcade/source', 'node', 'default'] },
  },
});
