import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { test } from './static-host.js';

const GAMES = {
  wordle: 'Sproutle',
  snake: 'Sprouthon',
  byow: 'Build Your Own World',
  dobble: 'One Match',
};

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function guess(page: Page, word: string) {
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await page.keyboard.type(`${word}\n`);
  await expect(page.getByRole('main')).toContainText('5 guesses left');
}

test('every game opens from a link and from the home page, under a sub-path', async ({
  page,
  site,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const [route, name] of Object.entries(GAMES)) {
    await page.goto(site.url + route);
    await expect(title(page)).toHaveText(name);
    await page.getByRole('link', { name: 'All games' }).first().click();
    await page.getByRole('link', { name }).first().click();
    await expect(page).toHaveURL(site.url + route);
  }
  expect(requests.filter((url) => new URL(url).origin !== new URL(site.url).origin)).toEqual([]);
});

test('the home page loads at most 150 kB of compressed JavaScript', async ({ page, site }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await page.goto(site.url);
  // Each game's picture is the last of its code to arrive.
  await expect(page.locator('li > div[aria-hidden]:has(canvas, img, svg)')).toHaveCount(4);
  const bytes = (await Promise.all(scripts)).reduce(
    (sum, script) => sum + gzipSync(script).length,
    0,
  );
  console.log(`The home page loads ${bytes} bytes of gzipped JavaScript.`);
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test('a game that fails to load can be tried again, and the data is kept', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}wordle`);
  await guess(page, 'xylyl');
  await page.route(/\/assets\/page-.*\.js$/, (route) => route.abort());
  await page.goto(`${site.url}snake`);
  await expect(title(page)).toHaveText('Something went wrong');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(title(page)).toHaveText('Sprouthon');
  await page.goto(`${site.url}wordle`);
  await expect(page.getByRole('main')).toContainText('5 guesses left');
});

test('one file takes everything stored to another browser', async ({
  page,
  site,
  browser,
}, testInfo) => {
  await page.goto(`${site.url}wordle`);
  await guess(page, 'xylyl');
  await page.goto(site.url);
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  const file = testInfo.outputPath('backup.json');
  await (await downloading).saveAs(file);

  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(site.url);
  await button(other, 'Settings').click();
  await other.locator('input[type=file]').setInputFiles(file);
  await expect(other.getByRole('status')).toContainText('Everything in backup.json was imported.');
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await button(other, 'Close').click();
  await other.getByRole('link', { name: /Continue.*Sproutle/ }).click();
  await expect(other.getByRole('main')).toContainText('5 guesses left');
  await other.close();
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  async function visit(page: Page, url: string) {
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  test('the app can be installed', async ({ page, site }) => {
    await visit(page, site.url);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // A test's browser is always a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect((await session.send('Page.getAppManifest')).data).toContain('Sprout Arcade');
  });

  test('every game works with the host gone', async ({ page, site }) => {
    await visit(page, site.url);
    site.stop();
    for (const [route, name] of Object.entries(GAMES)) {
      await page.goto(site.url + route);
      await expect(title(page)).toHaveText(name);
    }
    await page.goto(`${site.url}wordle/?from=a-link`);
    await guess(page, 'xylyl');
  });

  /** The folder that the running script came from, which names its release. */
  const expectRelease = (page: Page, folder: string) =>
    expect(page.locator('script[type=module]').last()).toHaveAttribute(
      'src',
      new RegExp(`/${folder}/`),
    );

  /** Publishes the next build, and waits until the browser has fetched it. */
  async function publish(page: Page, site: { publish: () => void }) {
    site.publish();
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), {
        timeout: 120_000,
      })
      .toBe('installed');
  }

  test('the next build waits for the game, is offered at home, and reaches every tab', async ({
    page,
    site,
    context,
  }) => {
    await visit(page, `${site.url}wordle`);
    await guess(page, 'xylyl');
    const other = await context.newPage();
    await visit(other, site.url);
    await publish(page, site);
    await page.keyboard.type('jujus\n');
    await expect(page.getByRole('main')).toContainText('4 guesses left');
    await expect(button(page, 'Update')).toBeHidden();

    await button(other, 'Update').click();
    await expectRelease(other, 'assets-2');
    await expect(button(page, 'Update')).toBeVisible();
    await expectRelease(page, 'assets');
    site.stop();
    await page.getByRole('link', { name: 'All games' }).click();
    await expectRelease(page, 'assets-2');
    await page.getByRole('link', { name: /Continue.*Sproutle/ }).click();
    await expect(page.getByRole('main')).toContainText('4 guesses left');
    await expect(button(page, 'Update')).toBeHidden();
  });

  test('a reload in a game brings the offer of the next build', async ({ page, site }) => {
    await visit(page, `${site.url}snake`);
    await publish(page, site);
    await page.reload();
    await button(page, 'Update').click();
    await expectRelease(page, 'assets-2');
    await expect(title(page)).toHaveText('Sprouthon');
  });
});
