import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { PHONE } from './fixtures.js';

/** One way of working the page, with no help from any other. */
export interface Hands {
  readonly name: string;
  /** The device, for `test.use`. */
  readonly device: Partial<typeof PHONE>;
  /** Works a link, button, checkbox or radio button. */
  readonly press: (control: Locator) => Promise<void>;
  readonly slideToEnd: (slider: Locator) => Promise<void>;
  readonly closeDialog: (page: Page) => Promise<void>;
}

const MOST_STOPS = 60;

/** Presses Tab until a control has the focus, or a radio button's group has, and sees its ring. */
export async function tabTo(control: Locator) {
  const isReached = () =>
    control.evaluate((target) =>
      (target.matches('[type=radio]') ? target.closest('fieldset')! : target).contains(
        document.activeElement,
      ),
    );
  for (let stops = 0; !(await isReached()); stops++) {
    expect(stops, `Tab reaches ${control.toString()}`).toBeLessThan(MOST_STOPS);
    await control.page().keyboard.press('Tab');
  }
  await expect(control.page().locator(':focus')).toHaveCSS('outline-style', 'solid');
}

/** Whatever has just vanished, something on the page holds the focus. */
export async function expectFocusKept(page: Page) {
  await expect(page.locator('body :focus')).toBeVisible();
}

/** Tab, Enter, Space, Escape and the arrows, and none of a game's own keys. */
const keyboard: Hands = {
  name: 'keyboard',
  device: {},
  async press(control) {
    const page = control.page();
    await tabTo(control);
    const type = await control.getAttribute('type');
    if (type === 'radio')
      while (!(await control.isChecked())) await page.keyboard.press('ArrowRight');
    else await page.keyboard.press(type === 'checkbox' ? 'Space' : 'Enter');
    // A link, which has no type, may load another page.
    if (type !== null) await expectFocusKept(page);
  },
  async slideToEnd(slider) {
    await tabTo(slider);
    await slider.page().keyboard.press('End');
  },
  async closeDialog(page) {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectFocusKept(page);
  },
};

const touch: Hands = {
  name: 'touch',
  device: PHONE,
  press: (control) => control.tap(),
  async slideToEnd(slider) {
    const { width, height } = (await slider.boundingBox())!;
    await slider.tap({ position: { x: width - 2, y: height / 2 } });
  },
  async closeDialog(page) {
    await page.getByRole('dialog').getByRole('button').first().tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  },
};

/** Each must suffice for every flow. */
export const HANDS = [keyboard, touch];

/** Presses a button that asks for a file, and chooses one. */
export async function chooseFile({ press }: Hands, button: Locator, name: string, text: string) {
  const choosing = button.page().waitForEvent('filechooser');
  await press(button);
  await (
    await choosing
  ).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** Presses a button that gives a file, and reads it. */
export async function takeFile({ press }: Hands, button: Locator) {
  const downloading = button.page().waitForEvent('download');
  await press(button);
  return readFile(await (await downloading).path(), 'utf8');
}
