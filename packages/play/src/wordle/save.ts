import { lettersOf } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../format.js';
import type { Host } from '../host.js';
import { openSlot, type Slot } from '../slot.js';
import { dayAt } from './calendar.js';
import { isUnderWay, type Game } from './game.js';
import { RULES } from './mode.js';
import { countSchema, identitySchema, letterSchema, resultsSchema } from './schemas.js';

const FOLDER = 'wordle-games';

/** A game begun before midnight is still the one to come back to for this long after. */
const MIDNIGHT_GRACE_MS = 3_600_000;

/** Whether a game can have been played. No list is asked: a word that was accepted once stands. */
function isPlayable({ kind, length, answers, guesses, draft, hosted }: Game): boolean {
  const isScored = hosted
    ? hosted.results.length === guesses.length && hosted.results.every((r) => r.length === length)
    : answers.length === RULES[kind].boards;
  return (
    isScored &&
    (kind === 'class') === (hosted !== undefined) &&
    [...answers, ...guesses].every((word) => lettersOf(word).length === length) &&
    guesses.length <= RULES[kind].limit &&
    draft.length <= length
  );
}

const gameSchema = z.safeExtend(identitySchema, {
  hosted: z.optional(
    z.object({
      userId: countSchema,
      letters: z.array(letterSchema),
      results: z.array(resultsSchema),
      unanswered: countSchema,
      expired: z.boolean(),
    }),
  ),
  answers: z.array(z.string()),
  guesses: z.array(z.string()),
  draft: z.array(letterSchema),
});

const format = jsonFormat<Game>(gameSchema.check(z.refine(isPlayable)));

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
