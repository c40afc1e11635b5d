import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Results, TestResult } from './mark.js';
import type { Sheet } from './sheet.js';

/** The parts of Vitest's JSON report that are read here. */
interface Report {
  readonly testResults: readonly {
    readonly name: string;
    readonly assertionResults: readonly {
      readonly ancestorTitles: readonly string[];
      readonly title: string;
      readonly status: string;
    }[];
  }[];
}

const ROOT = join(import.meta.dirname, '../../..');
const TURBO = join(ROOT, 'node_modules/turbo/bin/turbo');

/** A broken rule may loop for ever, which no test's own time limit can stop. */
const PATIENCE_MINUTES = 20;

const reportOf = (folder: string): string => join(ROOT, 'packages', folder, '.reports/tests.json');

/** Runs tasks, or replays them from the cache. Their failures are shown on standard error. */
function turbo(tasks: readonly string[], folders: readonly string[]): boolean {
  const filters = folders.map((folder) => `--filter=./packages/${folder}`);
  const args = [TURBO, 'run', ...tasks, ...filters, '--continue', '--output-logs=errors-only'];
  const { status, stdout, stderr, error } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
    timeout: PATIENCE_MINUTES * 60_000,
  });
  if (status !== 0) process.stderr.write(Buffer.concat([stdout, stderr]));
  if (error) console.error(`Gave up on ${tasks.join(' and ')}: ${error.message}`);
  return status === 0 && !error;
}

function readTests(folder: string): TestResult[] {
  if (!existsSync(reportOf(folder))) return [];
  const { testResults } = JSON.parse(readFileSync(reportOf(folder), 'utf8')) as Report;
  return testResults.flatMap(({ name, assertionResults }) => {
    // A cached report may come from a checkout in another place.
    const file = name.replaceAll('\\', '/').split(`/${folder}/src/`).at(-1) ?? name;
    return assertionResults.map(({ ancestorTitles, title, status }) => ({
      name: [file, ...ancestorTitles, title].join(' > '),
      status,
    }));
  });
}

/** Runs the tests and style checks that some sheets depend on. */
export function collectResults(sheets: readonly Sheet[]): Results {
  const evidence = sheets.flatMap(({ lines }) =>
    lines.flatMap((line) => (line.by === 'tests' ? line.evidence : [])),
  );
  const folders = [...new Set(evidence.map(({ folder }) => folder))];
  // A run that crashes writes no report, and an earlier one must not stand in for it.
  for (const folder of folders) rmSync(reportOf(folder), { force: true });
  turbo(['test'], folders);

  const judged = sheets.filter(
    ({ lines, styleFactor }) => styleFactor !== undefined || lines.some(({ by }) => by === 'style'),
  );
  return {
    tests: new Map(folders.map((folder) => [folder, readTests(folder)])),
    tidy: new Set(
      judged.map(({ core }) => core).filter((core) => turbo(['lint', 'format:check'], [core])),
    ),
  };
}
