import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { SERVE, withServer } from './server-process.js';
import { formatTable } from './table.js';

const SECONDS = 4;
/** A game is first run at top speed to about this move, for a snake that is costly to draw. */
const WARM_MOVES = { '16×15': 1200, '30×30': 12_000 };

/** A lawn, an autopilot, a speed, and that speed's notch on the slider. */
const TRIALS = [
  ['16×15', 'planner', 5, '3'],
  ['16×15', 'planner', 60, '9'],
  ['16×15', 'planner', 500, '12'],
  ['30×30', 'planner', 60, '9'],
] as const;

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds of the thread's own CPU time, which other programs do not add to. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** What one trial cost, in CPU milliseconds, and the moves a second that it reached. */
type Cost = Record<'speed' | 'frame' | 'longestTask' | 'longestPlan', number>;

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
): Promise<Cost> {
  const [lawn, autopilot, speed, notch] = trial;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const moves = async (): Promise<number> =>
    Number((await page.getByText(/^Move \d/).innerText()).replace(/\D/g, ''));
  await page.goto(new URL('/snake', address).href);
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('radio', { name: lawn }).check();
  // The day's seed gives both releases the same snake to draw.
  await page.getByRole('radio', { name: 'Daily' }).check();
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Autopilot' }).click();
  await page.getByRole('radio', { name: autopilot }).check();
  await page.getByRole('slider').fill('12');
  while ((await moves()) < WARM_MOVES[lawn]) await page.waitForTimeout(50);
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
  return {
    speed: made / seconds,
    frame: tasks.reduce((sum, ms) => sum + ms, 0) / frames,
    longestTask: Math.max(...tasks),
    longestPlan: Math.max(0, ...tasksOn('DedicatedWorker thread', trace.traceEvents)),
  };
}

async function measureAll(address: string, baseline?: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  try {
    const rows = [];
    for (const trial of TRIALS) {
      const { speed, frame, longestTask, longestPlan } = await measure(browser, address, trial);
      const before = baseline ? (await measure(browser, baseline, trial)).frame : null;
      const name = `${trial[0]}, ${trial[1]} at ${trial[2]}`;
      rows.push([
        name,
        speed,
        longestTask,
        longestPlan,
        frame,
        ...(before ? [before, frame / before] : []),
      ]);
    }
    const header = [
      '',
      'moves a second',
      'longest page task',
      'longest plan',
      'page CPU ms a frame',
    ];
    console.log(formatTable([...header, ...(baseline ? ['baseline', 'ratio'] : [])], rows));
  } finally {
    await browser.close();
  }
}

/**
 * What watching the planner costs the page's own thread. An argument names a running server to
 * measure, or a built checkout of another release to compare with.
 */
export async function run([other]: string[]): Promise<void> {
  if (other?.startsWith('http')) return measureAll(other);
  return withServer(SERVE, '', ({ url }) => {
    if (!other) return measureAll(url);
    const serve = [join(other, 'apps/cli/dist/index.js'), ...SERVE.slice(1)];
    return withServer(serve, '', (baseline) => measureAll(url, baseline.url));
  });
}
