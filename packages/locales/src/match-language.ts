import { LANGUAGES, type Language } from './languages.js';

/** A tag's language and script. The script tells `zh-TW`, which is traditional, from `zh-CN`. */
function writtenForm(tag: string): string | null {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [language, script].join('-');
  } catch {
    return null;
  }
}

/** The first of a device's BCP 47 tags that we have a translation for, or else English. */
export function matchLanguage(tags: readonly string[]): Language {
  const matches = tags
    .map(writtenForm)
    .flatMap((form) => LANGUAGES.filter((language) => writtenForm(language) === form));
  return matches[0] ?? 'en';
}
