import { createTranslator, type Messages, type Translate } from '@sprout-arcade/play';

const translators = new WeakMap<Messages, unknown>();

/** The translator for a catalogue. It is the same function on every render. */
export function useMessages<M extends Messages>(messages: M): Translate<M> {
  const translator =
    (translators.get(messages) as Translate<M> | undefined) ?? createTranslator(messages);
  translators.set(messages, translator);
  return translator;
}
