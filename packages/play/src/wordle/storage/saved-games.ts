import { lettersOf, MODES } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';
import { dayAt } from '../control/day.js';
import { isUnderWay, type WordleGame } from '../control/game.js';
import { mergeGames } from './merge-games.js';
import { countSchema, identitySchema, letterSchema, resultsSchema } from './schemas.js';

const FOLDER = 'wordle-games';

/** A game begun before midnight is still the one to come back to for this long after. */
const MIDNIGHT_GRACE_MS = 3_600_000;

/** Whether a game can have been played. Its words need not be in today's lists. */
function isPlayable({ kind, length, answers, guesses, draft, hosted }: WordleGame): boolean {
  const isScored = hosted
    ? hosted.results.length === guesses.length && hosted.results.every((r) => r.length === length)
    : answers.length === MODES[kind].boards;
  return (
    isScored &&
    (kind === 'class') === (hosted !== undefined) &&
    [...answers, ...guesses].every((word) => lettersOf(word).length === length) &&
    guesses.length <= MODES[kind].guessLimit &&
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

/** One mode's stored game. */
export const gameFormat: StoredFormat<WordleGame> = {
  ...jsonFormat<WordleGame>(gameSchema.check(z.refine(isPlayable))),
  kind: 'boards',
  names: /^wordle-games\/[^./]+\.json$/,
  merge: mergeGames,
};

/** The latest game of each mode, by name. */
export interface SavedGames {
  /** The game as any tab last left it. Text that cannot be read is set aside and reported. */
  readonly load: (name: string) => WordleGame | null;
  /** Like `load`, but changes and reports nothing. */
  readonly peek: (name: string) => WordleGame | null;
  /** A game that storage refuses is held in memory instead. */
  readonly save: (name: string, game: WordleGame) => void;
}

/** Opens the stored games. */
export function openSavedGames(host: Host): SavedGames {
  const slot = (name: string): Slot<WordleGame> =>
    openSlot(host, `${FOLDER}/${name}.json`, gameFormat);
  const unsaved = new Map<string, WordleGame>();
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
export function dayToPlay(saves: SavedGames, now: number): number {
  const earlier = dayAt(now - MIDNIGHT_GRACE_MS);
  return isUnderWay(saves.peek(dailyName(earlier))) ? earlier : dayAt(now);
}

/** Whether the daily game has been begun and not finished. It needs no word list. */
export function canContinueWordle(host: Host): boolean {
  const saves = openSavedGames(host);
  return isUnderWay(saves.peek(dailyName(dayToPlay(saves, host.now()))));
}
