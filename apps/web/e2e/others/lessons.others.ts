import { expect } from '@playwright/test';
import { TEACHER_KEY, test } from './tab.js';

/** Runs in the page. Puts the focus in the first field that a selector finds, once there is one. */
function focusField(selector: string) {
  const field = document.querySelector<HTMLElement>(selector);
  field?.focus();
  return field !== null;
}

test('a teacher starts a lesson, a pupil misspells its word, and the results show it', async ({
  tab,
}) => {
  await tab.open(`/lessons#key=${TEACHER_KEY}`);
  await tab.until(focusField, 'main textarea');
  await tab.type('friend, a pal');
  await tab.click('Start in class');
  await tab.click('Start');
  await tab.until(() => document.querySelector('progress') !== null);
  const code = await tab.run(() => new URLSearchParams(location.search).get('projector'));

  await tab.open(`/join?code=${code}`);
  await tab.until(focusField, 'main input');
  await tab.type('Ada\n');
  await tab.shows('a pal');
  await tab.type('freind\n');
  await tab.shows('Not yet');
  await tab.type('friend\n');
  await tab.shows('Another go');
  await tab.shows('Check');
  await tab.type('friend\n');
  await tab.shows('Well done, Ada!');

  await tab.open(`/lessons?results=${code}`);
  await tab.shows('✗ freind then ✓');
  await tab.click('Download CSV');
  expect(await tab.downloaded('.csv', /freind"\r\n$/)).toContain('"Ada",0,1,3,"Yes"');
});
