import type { en } from '../messages/en.js';

// Apart from guide.ts, whose declarations would make a user of this package need pdfkit's types.

/** The sentences of the printed guide. Any of `printMessages` will do. */
export type GuideText = Readonly<Record<Extract<keyof typeof en, `sheet.${string}`>, string>>;
