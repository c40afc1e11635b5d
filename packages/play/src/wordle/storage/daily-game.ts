// The home page asks about the daily game, so nothing here may import scoring or its Unicode tables.
import { MODES } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot } from '../../slot.js';
import { dayAt } from '../control/day.js';

/** A game begun before midnight is still the one to come back to for this long after. */
const MIDNIGHT_GRACE_MS = 3_600_000;

const texts = z.readonly(z.array(z.string()));
const progressSchema = z.object({ answers: texts, guesses: texts, draft: texts });

/** The part of a stored game that shows how far it has got. */
type Progress = z.infer<typeof progressSchema>;

/** The item that holds the game of this name. */
export function gameItem(name: string): string {
  return `wordle-games/${name}.json`;
}

/** The name, and the id, of a day's game. */
export function dailyName(day: number): string {
  return `daily-${day}`;
}

/** Whether a daily game is begun and not finished. A winning guess is stored as its answer is. */
function isUnderWay(game: Progress | null): boolean {
  if (!game) return false;
  const { answers, guesses, draft } = game;
  const isOver = guesses.length >= MODES.daily.guessLimit || guesses.includes(answers[0] ?? '');
  return guesses.length + draft.length > 0 && !isOver;
}

/** The day to open: today, unless last night's game has only just run past midnight. */
export function dayToPlay(peek: (name: string) => Progress | null, now: number): number {
  const earlier = dayAt(now - MIDNIGHT_GRACE_MS);
  return isUnderWay(peek(dailyName(earlier))) ? earlier : dayAt(now);
}

/** Whether the daily game has been begun and not finished. It needs no word list. */
export function canContinueWordle(host: Host): boolean {
  const peek = (name: string): Progress | null =>
    openSlot(host, gameItem(name), jsonFormat(progressSchema)).peek();
  return isUnderWay(peek(dailyName(dayToPlay(peek, host.now()))));
}
