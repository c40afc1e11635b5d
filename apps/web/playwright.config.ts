import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.PORT ?? 4173);

/** A Chromium on the PATH. Without one, Playwright uses the browser that it downloaded itself. */
const installedChromium = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  )
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // Software rendering is slow and uneven, so these only guard against hangs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 800 },
    // arcade.spec.ts allows the service worker. Elsewhere it would fetch every game for each test.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH ?? installedChromium,
      // Under any name but localhost, plain HTTP is not a secure context: see hosting.spec.ts.
      args: ['--host-resolver-rules=MAP classroom.test 127.0.0.1', '--no-proxy-server'],
    },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort`,
    port,
    reuseExistingServer: !process.env.CI,
  },
});
