import {
  createTranslator,
  type Language,
  type Messages,
  type Translate,
} from '@sprout-arcade/play';
import { preferences } from './preferences.js';
import { useStore } from './use-store.js';

const translators = new WeakMap<Messages, Partial<Record<Language, unknown>>>();

/** A page in motion asks for the same labels in every frame, so each is looked up only once. */
function remembering<M extends Messages>(t: Translate<M>): Translate<M> {
  const labels = new Map<string, string>();
  return (key, values) => {
    if (values) return t(key, values);
    const label = labels.get(key) ?? t(key);
    labels.set(key, label);
    return label;
  };
}

function translatorFor<M extends Messages>(messages: M, language: Language): Translate<M> {
  const known = translators.get(messages) ?? {};
  translators.set(messages, known);
  known[language] ??= remembering(createTranslator(messages, () => language));
  return known[language] as Translate<M>;
}

/** The translator for a catalogue. It stays the same function until the language changes. */
export function useMessages<M extends Messages>(messages: M): Translate<M> {
  return translatorFor(messages, useStore(preferences).language);
}
