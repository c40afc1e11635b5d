import { dayNumber, GuessResult, lettersOf } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import type { Host } from '../host.js';
import { jsonFormat, openSlot, type Slot } from '../slot.js';
import { isUnderWay, type Game } from './game.js';
import { KINDS, RULES } from './mode.js';

const FOLDER = 'wordle-games';

/** A game begun before midnight is still the one to come back to for this long after. */
const MIDNIGHT_GRACE_MS = 3_600_000;

/** An id is also a file's name. */
export const idSchema = z.string().check(z.regex(/^[a-z0-9-]{1,48}$/));

/** A count, or a day's number. */
export const countSchema = z.int().check(z.nonnegative());

/** How many letters a word has. */
export const lengthSchema = z.int().check(z.gte(4), z.lte(8));

/** One letter, in any alphabet. */
export const letterSchema = z.string().check(z.regex(/^\P{Cc}$/u));

/** What each letter of a guess showed. */
export const resultsSchema = z.array(z.enum(GuessResult));

/** Whether a game can have been played. No list is asked: a word that was accepted once stands. */
function isPlayable({ kind, length, answers, guesses, draft, daily, hosted }: Game): boolean {
  const isScored = hosted
    ? hosted.results.length === guesses.length && hosted.results.every((r) => r.length === length)
    : answers.length === RULES[kind].boards;
  return (
    isScored &&
    (kind === 'daily') === (daily !== undefined) &&
    (kind === 'class') === (hosted !== undefined) &&
    [...answers, ...guesses].every((word) => lettersOf(word).length === length) &&
    guesses.length <= RULES[kind].limit &&
    draft.length <= length
  );
}

const gameSchema = z.object({
  id: idSchema,
  kind: z.enum(KINDS),
  daily: z.optional(z.object({ day: countSchema, late: z.boolean() })),
  hosted: z.optional(
    z.object({
      userId: countSchema,
      letters: z.array(letterSchema),
      results: z.array(resultsSchema),
      unanswered: countSchema,
      expired: z.boolean(),
    }),
  ),
  length: lengthSchema,
  answers: z.array(z.string()),
  guesses: z.array(z.string()),
  draft: z.array(letterSchema),
  hard: z.boolean(),
  hinted: z.optional(z.boolean()),
});

const format = jsonFormat<Game>(1, gameSchema.check(z.refine(isPlayable)));

/** The latest game of each mode, by name. */
export interface Shelf {
  /** The game as any tab last left it. Text that cannot be read is set aside and reported. */
  readonly load: (name: string) => Game | null;
  /** Like `load`, but changes and reports nothing. */
  readonly peek: (name: string) => Game | null;
  /** A game that storage refuses is held in memory instead. */
  readonly save: (name: string, game: Game) => void;
}

/** Opens the stored games. */
export function openShelf(host: Host): Shelf {
  const slot = (name: string): Slot<Game> => openSlot(host, `${FOLDER}/${name}.json`, format);
  const unsaved = new Map<string, Game>();
  return {
    load: (name) => unsaved.get(name) ?? slot(name).load(),
    peek: (name) => unsaved.get(name) ?? slot(name).peek(),
    save(name, game) {
      if (slot(name).save(game)) unsaved.delete(name);
      else unsaved.set(name, game);
    },
  };
}

/** The name, and the id, of a day's game. */
export function dailyName(day: number): string {
  return `daily-${day}`;
}

/** The number of the day at a time. A clock that was never set reads as the first day. */
export function dayAt(time: number): number {
  return Math.max(dayNumber(new Date(time)), 0);
}

/** The day to open: today, unless last night's game has only just run past midnight. */
export function dayToPlay(shelf: Shelf, now: number): number {
  const earlier = dayAt(now - MIDNIGHT_GRACE_MS);
  return isUnderWay(shelf.peek(dailyName(earlier))) ? earlier : dayAt(now);
}

/** Whether the daily game has been begun and not finished. It needs no word list. */
export function canContinueWordle(host: Host): boolean {
  const shelf = openShelf(host);
  return isUnderWay(shelf.peek(dailyName(dayToPlay(shelf, host.now()))));
}
