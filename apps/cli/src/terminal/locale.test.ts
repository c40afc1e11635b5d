import { matchLanguage } from '@sprout-arcade/locales';
import { expect, it } from 'vitest';
import { terminalLanguages } from './locale.js';

it.each([
  [{ LANG: 'es_MX.UTF-8' }, 'es'],
  [{ LANG: 'fr_BE@euro', LC_ALL: '' }, 'fr'],
  [{ LANG: 'fr_FR', LC_MESSAGES: 'zh_TW.UTF-8' }, 'zh-Hant'],
  [{ LC_MESSAGES: 'fr_FR', LC_ALL: 'zh_HK' }, 'zh-Hant'],
  [{ LANG: 'zh_CN.GB18030' }, 'zh-Hans'],
  [{ LANG: 'fr_FR', LANGUAGE: 'ca:es:en' }, 'es'],
  [{ LANG: 'fr_FR', LANGUAGE: 'en_GB:fr' }, 'en'],
  [{ LANG: 'C.UTF-8', LANGUAGE: 'fr' }, 'en'],
  [{ LANG: 'fr_FR', LC_ALL: 'POSIX' }, 'en'],
  [{ LANG: 'la_VA' }, 'en'],
  [{ LANG: 'not a locale' }, 'en'],
])('a terminal with %j speaks %s', (env, language) => {
  expect(matchLanguage(terminalLanguages(env))).toBe(language);
});
