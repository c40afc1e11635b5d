// The home page asks about the daily game, so nothing here may import scoring or its Unicode tables.
import { MODES } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot } from '../../slot.js';
import { dayAt } from '../control/day.js';
import { GAME_LANGUAGES, namePrefix, type GameLanguage } from '../control/language.js';
import { SETTINGS_ITEM, switchesFormat } from './settings.js';

/** The folder of the results, each named by its game's id. */
export const RESULTS_FOLDER = 'wordle-results';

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

/** The name that a game's result is stored under. */
export function resultName(id: string): string {
  return `${RESULTS_FOLDER}/${id}.json`;
}

/** The name, and the id, of a day's game. */
export function dailyName(day: number, language: GameLanguage): string {
  return `${namePrefix('daily', language)}-${day}`;
}

/** Gives the stored game of a name. */
type Peek = (name: string) => Progress | null;

/** Whether a daily game is begun, and finished neither here nor on a device that was imported from. */
function isUnderWay(host: Host, peek: Peek, name: string): boolean {
  const game = peek(name);
  if (!game || listResults(host).includes(resultName(name))) return false;
  const { answers, guesses, draft } = game;
  // A winning guess is stored as its answer is.
  const isOver = guesses.length >= MODES.daily.guessLimit || guesses.includes(answers[0] ?? '');
  return guesses.length + draft.length > 0 && !isOver;
}

/** The day to open: today, unless last night's game has only just run past midnight. */
export function dayToPlay(host: Host, peek: Peek, language: GameLanguage): number {
  const earlier = dayAt(host.now() - MIDNIGHT_GRACE_MS);
  return isUnderWay(host, peek, dailyName(earlier, language)) ? earlier : dayAt(host.now());
}

function isUnderWayIn(host: Host, language: GameLanguage): boolean {
  // Both versions of a stored game hold its progress alike.
  const format = jsonFormat(progressSchema).migrate(progressSchema, (progress) => progress);
  const peek: Peek = (name) => openSlot(host, gameItem(name), format).peek();
  return isUnderWay(host, peek, dailyName(dayToPlay(host, peek, language), language));
}

function listResults(host: Host): readonly string[] {
  try {
    return host.storage.list(RESULTS_FOLDER);
  } catch {
    // The statistics report a folder that cannot be read.
    return [];
  }
}

/** The language in which the most daily words have been played or begun, if any have. */
export function mostPlayedLanguage(host: Host): GameLanguage | undefined {
  const names = listResults(host);
  const played = GAME_LANGUAGES.map((language) => {
    const daily = new RegExp(`/${namePrefix('daily', language)}-\\d+\\.json$`);
    const finished = names.filter((name) => daily.test(name)).length;
    return { language, count: finished + Number(isUnderWayIn(host, language)) };
  });
  return played.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)[0]?.language;
}

/** Whether the player's usual daily game has been begun and not finished. It needs no word list. */
export function canContinueWordle(host: Host): boolean {
  const chosen = openSlot(host, SETTINGS_ITEM, switchesFormat()).peek()?.language;
  const language = chosen ?? mostPlayedLanguage(host);
  return language !== undefined && isUnderWayIn(host, language);
}
