import type { Messages, Translate } from '@sprout-arcade/locales';
import { byowMessages, type ByowTranslate } from '@sprout-arcade/locales/byow';
import { expeditionMessages, type ExpeditionTranslate } from '@sprout-arcade/locales/expedition';
import { joinWords } from '@sprout-arcade/play/byow/expedition';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';

/** A translator that, on a touch screen, prefers a sentence's `touch.` form, which names no key. */
function useTouchMessages<M extends Messages>(messages: M): Translate<M> {
  const t = useMessages(messages);
  const isTouch = useMedia('(pointer: coarse)');
  return (key, values) => {
    const touchKey = `touch.${key}`;
    return t(isTouch && touchKey in messages.en ? (touchKey as typeof key) : key, values);
  };
}

/** Classic's translator. */
export function useByowMessages(): ByowTranslate {
  return useTouchMessages(byowMessages);
}

/** Expedition's translator. */
export function useExpeditionMessages(): ExpeditionTranslate {
  return joinWords(useTouchMessages(expeditionMessages), useByowMessages());
}
