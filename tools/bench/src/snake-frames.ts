import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { ARCADE } from './arcade.js';
import { formatTable } from './table.js';

const SECONDS = 4;
/** The game is first run at top speed to about this move, for a snake that is costly to draw. */
const WARM_MOVES = 1200;

/** An autopilot, a speed, and that speed's notch on the slider. `cycle` does no searching. */
const TRIALS = [
  ['planner', 5, '3'],
  ['planner', 60, '9'],
  ['planner', 500, '12'],
  ['cycle', 60, '9'],
  ['cycle', 500, '12'],
] as const;

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds of the thread's own CPU time, which other programs do not add to. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** The CPU milliseconds of each task that a kind of thread ran. */
function tasksOn(thread: string, events: readonly TraceEvent[]): number[] {
  const ids = new Set(events.filter(({ args }) => args?.name === thread).map(({ tid }) => tid));
  return events
    .filter(({ name, tid }) => name === 'RunTask' && ids.has(tid))
    .map(({ tdur = 0 }) => tdur / 1000);
}

async function measure(
  browser: Browser,
  address: string,
  trial: (typeof TRIALS)[number],
): Promise<(string | number)[]> {
  const [autopilot, speed, notch] = trial;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const moves = async (): Promise<number> =>
    Number((await page.getByText(/^Move \d/).innerText()).replace(/\D/g, ''));
  await page.goto(new URL('/snake', address).href);
  await page.getByRole('button', { name: 'Autopilot' }).click();
  await page.getByRole('radio', { name: autopilot }).check();
  await page.getByRole('slider').fill('12');
  while ((await moves()) < WARM_MOVES) await page.waitForTimeout(50);
  await page.getByRole('slider').fill(notch);

  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  const [movesBefore, start] = [await moves(), performance.now()];
  await page.waitForTimeout(SECONDS * 1000);
  const [made, seconds] = [(await moves()) - movesBefore, (performance.now() - start) / 1000];
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await page.close();

  const frames = trace.traceEvents.filter(({ name }) => name === 'FireAnimationFrame').length;
  if (made === 0 || frames === 0) throw new Error(`${autopilot} stood still at speed ${speed}`);
  const tasks = tasksOn('CrRendererMain', trace.traceEvents);
  return [
    `${autopilot} at ${speed}`,
    made / seconds,
    tasks.reduce((sum, ms) => sum + ms, 0) / frames,
    Math.max(...tasks),
    Math.max(0, ...tasksOn('DedicatedWorker thread', trace.traceEvents)),
  ];
}

async function measureAll(address: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  try {
    const rows = [];
    for (const trial of TRIALS) rows.push(await measure(browser, address, trial));
    const header = [
      '16×15',
      'moves a second',
      'page CPU ms a frame',
      'longest page task',
      'longest plan',
    ];
    console.log(formatTable(header, rows));
  } finally {
    await browser.close();
  }
}

/** What watching the planner costs the page's own thread. An argument names a running server. */
export async function run([address]: string[]): Promise<void> {
  if (address) return measureAll(address);
  const home = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  const server = spawn(process.execPath, [ARCADE, 'serve', '--port', '0', '--json'], {
    env: { ...process.env, ARCADE_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exit = once(server, 'exit');
  try {
    const [line] = (await Promise.race([once(server.stdout, 'data'), exit])) as unknown[];
    if (!Buffer.isBuffer(line)) throw new Error('the server did not start');
    await measureAll((JSON.parse(String(line)) as { url: string }).url);
  } finally {
    server.kill();
    await exit;
    rmSync(home, { recursive: true });
  }
}
