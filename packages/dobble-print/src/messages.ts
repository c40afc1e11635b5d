import { catalogues } from './messages.generated.js';

/** The key of a problem's sentence, or of one on the rules sheet. */
export type MessageKey = keyof typeof catalogues.en;

/** The sentences of the printed rules sheet. */
export type SheetText = Readonly<Record<Extract<MessageKey, `sheet.${string}`>, string>>;

/** A sentence for each `Problem`, and those of the printed guide, in i18next's syntax. */
export const printMessages: Readonly<
  Record<'en' | 'fr' | 'zh-Hant' | 'zh-Hans', Readonly<Record<MessageKey, string>>>
> = catalogues;
