import type { Translate } from '../../messages.js';
import { en } from './en.js';

/** The text of the deck maker's page, and of what is found in a typed deck. */
export const makerMessages = { en };

/** Gives one of the deck maker's sentences. */
export type MakerTranslate = Translate<typeof makerMessages>;
