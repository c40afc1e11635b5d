import {
  createTranslator,
  type Language,
  type Messages,
  type Translate,
} from '@sprout-arcade/play';
import { preferences } from './theme.js';
import { useStore } from './use-store.js';

const translators = new WeakMap<Messages, Partial<Record<Language, unknown>>>();

function translatorFor<M extends Messages>(messages: M, language: Language): Translate<M> {
  const known = translators.get(messages) ?? {};
  translators.set(messages, known);
  known[language] ??= createTranslator(messages, () => language);
  return known[language] as Translate<M>;
}

/** The translator for a catalogue. It stays the same function until the language changes. */
export function useMessages<M extends Messages>(messages: M): Translate<M> {
  return translatorFor(messages, useStore(preferences).language);
}
