import { LANGUAGES, loadTranslator } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { OLDEST_BROWSERS } from '../../scripts/browsers/oldest.js';

/** What an old browser shows, in every language. */
export const OLD_BROWSER_MESSAGES = await Promise.all(
  LANGUAGES.map(async (language) => {
    const t = await loadTranslator(arcadeMessages, language);
    return { language, text: t('error.old-browser', OLDEST_BROWSERS) };
  }),
);
