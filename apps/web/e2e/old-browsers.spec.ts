import { expect, type Page } from '@playwright/test';
import { test } from './fixtures.js';

test('a browser that is too old gets a plain message in every language', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.goto('/snake/');
  await expect(page.locator('p[lang=en]')).toContainText('111, Firefox 115, Safari 16.4');
  await expect(page.locator('p[lang=fr]')).toContainText('trop ancien');
  await expect(page.getByRole('main')).toHaveCount(0);
});

test('the lawn has its size without round()', async ({ page }) => {
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<![\w-])round\(/g, 'unknown(');
    await route.fulfill({ response, body });
  });
  await page.goto('/snake');
  const lawn = page.getByRole('main').locator('canvas').first();
  await expect.poll(async () => (await lawn.boundingBox())?.height).toBeGreaterThan(500);
});

/** Gives the page Safari's audio, which only a gesture starts, and counts the tones that it is sent. */
async function imitateSafari(page: Page) {
  await page.addInitScript(() => {
    const audio = { state: 'suspended', played: 0, queued: 0 };
    Object.assign(window, { audio });
    Reflect.deleteProperty(Navigator.prototype, 'userActivation');
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => audio.state });
    AudioContext.prototype.resume = () => {
      if (Reflect.get(window, 'event') instanceof UIEvent) audio.state = 'running';
      return Promise.resolve();
    };
    OscillatorNode.prototype.start = () => audio[audio.state === 'running' ? 'played' : 'queued']++;
    OscillatorNode.prototype.stop = () => undefined;
  });
}

test('music starts at a key, and none piles up while the audio is stopped', async ({ page }) => {
  await imitateSafari(page);
  await page.clock.install();
  await page.goto('/byow');
  await page.getByRole('button', { name: 'New game' }).waitFor();
  await page.keyboard.type('n7s');
  await expect.poll(() => page.evaluate('audio.played')).toBeGreaterThan(0);

  await page.evaluate('Object.assign(audio, { state: "interrupted", played: 0 })');
  await page.clock.runFor(2000);
  expect(await page.evaluate('audio')).toEqual({ state: 'interrupted', played: 0, queued: 0 });
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate('audio.played')).toBeGreaterThan(0);
});
