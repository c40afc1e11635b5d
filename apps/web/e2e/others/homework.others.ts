import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test } from './tab.js';

/** Runs in the page. Gives the focus to the first field of a kind, once there is one. */
function focus(selector: string) {
  const field = document.querySelector<HTMLElement>(selector);
  field?.focus();
  return field !== null;
}

test('a homework file plays from disk, keeps its place, and copies its receipt', async ({
  tab,
}, testInfo) => {
  await tab.open('/lessons?list=homework');
  await tab.until(focus, 'textarea');
  await tab.type('friend, </script>a pal');
  await tab.shows('1 word, 1 with a clue.');
  await tab.click('Homework');
  await tab.click('Download the file');
  const file = testInfo.outputPath('homework.html');
  writeFileSync(file, await tab.downloaded('.html', /<\/html>$/), 'latin1');
  // The next test has the same browser, and must not find this list.
  await tab.run(() => localStorage.clear());

  await tab.open(pathToFileURL(file).href);
  await tab.until(focus, 'input');
  await tab.type('Ada\n');
  await tab.until(() => document.querySelector('[data-clue]')?.textContent === '</script>a pal');
  await tab.type('friend\n');
  await tab.until(() => document.querySelector('textarea')?.value.startsWith('Ada SPROUT1-'));
  await tab.open(pathToFileURL(file).href);
  await tab.click('Copy');
  await tab.until(() => document.querySelector('main')?.textContent.includes('Copied.'));
});
