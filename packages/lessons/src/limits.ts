import { ROOM_LIMITS } from '@sprout-arcade/dobble-core/room';
import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';

/** Milliseconds in a day. */
export const DAY_MS = 24 * 60 * 60 * 1000;

/** How much a lesson holds, and for how long. Lengths are in UTF-16 units, as `maxlength` counts. */
export const LESSON_LIMITS = {
  words: 100,
  titleLength: 80,
  wordLength: 40,
  clueLength: 200,
  attemptLength: 80,
  /** In characters as a reader counts them. */
  nameLength: ROOM_LIMITS.nicknameLength,
  /** Those who joined and those who sent a receipt, together. */
  pupils: 200,
  /** How many of a pupil's latest devices stay signed in. */
  devices: 5,
  /** The attempts at one word before it is shown. */
  tries: { spell: GUESS_LIMIT, match: 3 },
  /** The most labels on one card of Match it. A short list gives fewer. */
  labelsACard: 4,
  /** A pasted pile of receipts, with whatever else came with them. */
  pileLength: 300_000,
  /** How long a lesson stays open if it is given no closing date. */
  openDays: 7,
  /** How far ahead a closing date may be. */
  mostOpenDays: 90,
  /** How long a lesson and its results are kept once it has closed. */
  keptDays: 30,
} as const;
