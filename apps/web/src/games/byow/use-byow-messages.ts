import { byowMessages, type ByowTranslate } from '@sprout-arcade/locales/byow';
import { useMedia } from '../../shell/use-media.js';
import { useMessages } from '../../shell/use-messages.js';

/** The game's translator. On a touch screen it prefers a sentence's `touch.` form, which names no key. */
export function useByowMessages(): ByowTranslate {
  const t = useMessages(byowMessages);
  const isTouch = useMedia('(pointer: coarse)');
  return (key, values) => {
    const touchKey = `touch.${key}`;
    return t(isTouch && touchKey in byowMessages.en ? (touchKey as typeof key) : key, values);
  };
}
