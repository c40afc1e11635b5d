export type { MessageKey, Messages, Translate, TranslateAny } from './catalogue.js';
export { languageName, LANGUAGES, type Language } from './languages.js';
export { matchLanguage } from './match-language.js';
export {
  createTranslator,
  loadSentences,
  loadTranslator,
  loadTranslators,
  type Translators,
} from './translator.js';
