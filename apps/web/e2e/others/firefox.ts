import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { WINDOW, type Driver } from './driver.js';

/** Starts Firefox, which keeps its profile in `home` and saves its downloads there. */
export async function startFirefox(home: string): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    userDataDir: join(home, 'profile'),
    env: { ...process.env, HOME: home },
    defaultViewport: WINDOW,
    timeout: 0,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': home,
      // Either would take the focus from the page after a download.
      'browser.download.alwaysOpenPanel': false,
      'pdfjs.disabled': true,
    },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    type: (keys) => page.keyboard.type(keys),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
