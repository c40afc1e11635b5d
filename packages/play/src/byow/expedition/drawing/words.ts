import type { Translate } from '@sprout-arcade/locales';
import type { ByowLabel, ByowTranslate } from '@sprout-arcade/locales/byow';
import { expeditionMessages, type ExpeditionTranslate } from '@sprout-arcade/locales/expedition';

type OwnTranslate = Translate<typeof expeditionMessages>;

/** Expedition's translator. Whatever it says just as Classic does is only in Classic's catalogue. */
export function joinWords(own: OwnTranslate, classic: ByowTranslate): ExpeditionTranslate {
  return (key, values) =>
    key in expeditionMessages.en
      ? own(key as Parameters<OwnTranslate>[0], values)
      : classic(key as ByowLabel, values);
}

/** Some names, as a list within a sentence. */
export function listOf(names: readonly string[], t: ExpeditionTranslate): string {
  return names.join(t('news.comma'));
}

/** Short phrases side by side, less the empty ones. */
export function phrases(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
