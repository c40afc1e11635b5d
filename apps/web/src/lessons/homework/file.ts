import { writeHomework, type Activity } from '@sprout-arcade/lessons';
import { loadTranslator, type Language } from '@sprout-arcade/locales';
import { pupilMessages } from '@sprout-arcade/locales/pupil';

/**
 * The text of one HTML file that plays an activity with no network. It speaks the language of the
 * device that opens it, and `language` only where it cannot run, as in an email's preview. It
 * rejects if the player cannot be fetched.
 */
export async function writeHomeworkFile(activity: Activity, language: Language): Promise<string> {
  // apps/web/homework-player.ts builds the player into this page.
  const { default: template } = await import('./template.html?raw');
  const t = await loadTranslator(pupilMessages, language);
  const page = new DOMParser().parseFromString(template, 'text/html');
  page.documentElement.lang = language;
  page.title = activity.title || t(`kind.${activity.kind}`);
  page.querySelector('#root')?.setAttribute('data-homework', writeHomework(activity));
  page.querySelector('#root p')?.append(t('file.preview'));
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
}
