import type { MessageKey } from '../messages.js';
import { en } from './messages/en.js';

/** All the game's text. */
export const byowMessages = { en };

/** The key of one of the game's messages. */
export type ByowLabel = MessageKey<typeof byowMessages>;
