import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Vitest finds this file from any package folder, and runs that package's tests alone.
export default defineConfig({
  ssr: { resolve: { conditions: ['@sprout-arcade/source', 'node'] } },
  test: {
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules', '**/dist'],
    // A package's test files share their imports, which would otherwise take half of the time.
    isolate: false,
    setupFiles: [fileURLToPath(new URL('vitest.setup.ts', import.meta.url))],
    // `pnpm grade` reads the JSON report, which turbo caches with the run.
    reporters: ['default', ['json', { outputFile: '.reports/tests.json' }]],
    // A guard against hangs on a slow, busy machine. Speed is measured by `pnpm bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
