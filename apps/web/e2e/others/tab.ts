import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { withArcade } from '../arcade-server.js';
import type { Driver } from './driver.js';
import { startFirefox } from './firefox.js';
import { startWebKit } from './webkit.js';

export const TEACHER_KEY = 'the-key-of-this-school';

/** Where the page lists what it has thrown, which WebDriver itself does not report. */
const ERRORS = 'test-errors';

/** Runs in the page. The list lasts from one page to the next. */
function listErrors(key: string) {
  const note = (error: unknown) =>
    sessionStorage.setItem(key, `${sessionStorage.getItem(key) ?? ''}${String(error)}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

/** Runs in the page. The middle of the first control with a name, once it is still and uncovered. */
async function findControl(name: string) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const control = Array.from(scope.querySelectorAll<HTMLElement>('button:enabled, label')).find(
    (each) => (each.getAttribute('aria-label') ?? each.innerText.trim().split('\n')[0]) === name,
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
  };
  const point = middle();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const isStill = String(middle()) === String(point);
  return isStill && control.contains(document.elementFromPoint(...point)) ? point : null;
}

function createTab(driver: Driver, site: string, downloads: string) {
  /** Runs a function in the page. It can use nothing from the file that it is written in. */
  const run = <Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) =>
    driver.evaluate(`(${String(script)})(...${JSON.stringify(args)})`) as Promise<Awaited<Result>>;

  /** Runs a function in the page until it gives something. */
  async function until<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ) {
    let result: Awaited<Result> | undefined;
    await expect
      .poll(async () => (result = await run(script, ...args)), {
        message: `${script.name} ${args.join()}`,
        intervals: [50],
      })
      .toBeTruthy();
    return result!;
  }

  return {
    run,
    until,
    type: driver.type,
    async open(path: string) {
      await driver.open(new URL(path, site).href);
      await run(listErrors, ERRORS);
    },
    async click(name: string) {
      await driver.click(...(await until(findControl, name)));
    },
    shows: (text: string) =>
      expect.poll(() => run(() => document.body.textContent), { intervals: [50] }).toContain(text),
    /** The text of the download with an extension, once it ends as such a file should. */
    async downloaded(extension: string, ending: RegExp) {
      const name = () => readdirSync(downloads).find((each) => each.endsWith(extension));
      const read = () => readFileSync(join(downloads, name() ?? 'nothing'), 'latin1');
      await expect(() => expect(ending.test(read())).toBe(true)).toPass({
        intervals: [50],
        timeout: 120_000,
      });
      return read();
    },
  };
}

export type Tab = ReturnType<typeof createTab>;

/** `test`, with a tab of the project's browser on `arcade serve`. It fails when the page throws. */
export const test = base.extend<{ tab: Tab }, { session: { driver: Driver; tab: Tab } }>({
  session: [
    ({ browserName }, use) =>
      withArcade(
        browserName,
        async ({ url }) => {
          const home = mkdtempSync(join(tmpdir(), `arcade-${browserName}-home-`));
          const driver = await (browserName === 'firefox' ? startFirefox : startWebKit)(home);
          await use({
            driver,
            tab: createTab(driver, `http://127.0.0.1:${new URL(url).port}`, home),
          });
          await driver.close();
          rmSync(home, { recursive: true, maxRetries: 10 });
        },
        ['--teacher-key', TEACHER_KEY],
      ),
    { scope: 'worker', timeout: 300_000 },
  ],
  tab: async ({ session: { driver, tab } }, use, testInfo) => {
    await use(tab);
    if (testInfo.status !== 'passed')
      writeFileSync(testInfo.outputPath('screen.png'), await driver.screenshot());
    expect(await tab.run((key) => sessionStorage.getItem(key), ERRORS)).toBeNull();
  },
});
