import type { WordFileFlags } from '../wordle/word-file.js';
import type { LessonFlags } from './lesson-flags.js';

/** The flags of `arcade serve`, once parsed. */
export interface ServeFlags extends WordFileFlags, LessonFlags {
  readonly port: number;
  readonly host: string;
  readonly answers?: string;
  readonly guesses?: string;
  readonly language?: string;
  readonly ignoreAccents?: boolean;
  readonly anyGuess?: boolean;
  readonly sameWord?: string | boolean;
  readonly roomPictures?: boolean;
  readonly trustProxy?: string[];
  readonly logLevel?: string;
  readonly json?: boolean;
}
