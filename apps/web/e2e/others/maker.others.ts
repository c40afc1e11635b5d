import { expect } from '@playwright/test';
import { test } from './tab.js';

/** Runs in the page. Chooses a picture of 4000×3000 pixels, with black lines two pixels wide on yellow. */
async function choosePicture(lines: number) {
  const context = new OffscreenCanvas(4000, 3000).getContext('2d')!;
  context.fillStyle = 'yellow';
  context.fillRect(0, 0, 4000, 3000);
  context.fillStyle = 'black';
  for (let line = 1; line <= lines; line++) context.fillRect(line * 93, 0, 2, 3000);
  const chosen = new DataTransfer();
  chosen.items.add(new File([await context.canvas.convertToBlob()], 'lines.png'));
  const input = document.querySelector<HTMLInputElement>('input[accept*="image/"]')!;
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs in the page. Counts the dark lines that cross the middle of the picture on the cards. */
async function countLines() {
  const address = document.querySelector('main image')?.getAttribute('href');
  if (!address) return null;
  const picture = await createImageBitmap(await (await fetch(address)).blob());
  const row = new OffscreenCanvas(picture.width, 1).getContext('2d')!;
  row.drawImage(picture, 0, -Math.round(picture.height / 2));
  const reds = row.getImageData(0, 0, picture.width, 1).data.filter((_, at) => at % 4 === 0);
  return reds.filter((red, at) => red < 230 && reds[at - 1]! >= 230).length;
}

test('the maker keeps the thin lines of a large picture, and prints it in a PDF', async ({
  tab,
}) => {
  await tab.open('/maker');
  await tab.click('Starter');
  await tab.shows('7 cards of 3');
  await tab.run(choosePicture, 42);
  await tab.shows('You have added 1 symbol');
  await tab.click('Fill up to a full deck');
  expect(await tab.until(countLines)).toBe(42);
  await tab.click('Download PDF');
  const pdf = await tab.downloaded('.pdf', /%%EOF\s*$/);
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
  expect(pdf).toContain('/Subtype /Image');
});
