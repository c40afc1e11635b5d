import { MODES } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';
import { guessesSpent, hasResult, statusOf, type WordleGame } from '../control/game.js';
import { identitySchema } from './schemas.js';

const FOLDER = 'wordle-results';

/** A result's stored name. A file that was set aside has a second dot, and so does not match. */
const STORED_NAME = /\/([^.]+)\.json$/;

/** The largest file of statistics that is read: about 30,000 games. */
export const IMPORT_LIMIT_MB = 4;

const resultSchema = z
  .safeExtend(identitySchema, {
    won: z.boolean(),
    guesses: z.int().check(z.positive()),
    /** When the game ended, in milliseconds since 1970. */
    at: z.number(),
  })
  .check(z.refine(({ kind, guesses }) => guesses <= MODES[kind].guessLimit));

/** How one game ended. It never holds the word. */
export type GameResult = Readonly<z.infer<typeof resultSchema>>;

/** A win is worth more than a loss, and then a game that counts for the streak more than a late one. */
export function worthOf(won: boolean, { daily }: Pick<GameResult, 'daily'>): number {
  return (won ? 2 : 0) + (daily?.late ? 0 : 1);
}

/** One stored result. Where two devices played the same game, an import keeps the better. */
export const resultFormat: StoredFormat<GameResult> = {
  ...jsonFormat<GameResult>(resultSchema),
  kind: 'results',
  names: /^wordle-results\/[^./]+\.json$/,
  merge: (mine, theirs) => (worthOf(theirs.won, theirs) > worthOf(mine.won, mine) ? theirs : mine),
};

const fileFormat = jsonFormat<{ results: GameResult[] }>(
  z.object({ results: z.array(resultSchema) }),
);

/** How many results an import added, or why it added none, or not all. */
export type ImportOutcome =
  { readonly added: number } | { readonly fault: 'damaged' | 'newer' | 'large' | 'unsaved' };

/** Every finished game. */
export interface ResultLog {
  /** Oldest first. */
  readonly all: () => GameResult[];
  /** Adds a game that has been won or lost, unless it is there already. */
  readonly record: (game: WordleGame) => void;
  readonly exportText: () => string;
  /** Adds the results of an export that are not there already. */
  readonly importText: (text: string) => ImportOutcome;
}

/**
 * Each result is stored once, under a name of its own, and is never changed. There is no total for
 * two tabs to overwrite, so they need no lock, and an import is a union.
 */
export function openResults(host: Host): ResultLog {
  const slot = (id: string): Slot<GameResult> =>
    openSlot(host, `${FOLDER}/${id}.json`, resultFormat);
  /** Results that storage refused. They count until the program ends. */
  const unsaved = new Map<string, GameResult>();

  function storedIds(): string[] {
    try {
      return host.storage.list(FOLDER).flatMap((name) => STORED_NAME.exec(name)?.[1] ?? []);
    } catch {
      host.report({ code: 'unreadable', name: FOLDER });
      return [];
    }
  }

  function all(): GameResult[] {
    const stored = storedIds().flatMap((id) => slot(id).load() ?? []);
    const byId = new Map([...unsaved.values(), ...stored].map((result) => [result.id, result]));
    return [...byId.values()].sort((a, b) => a.at - b.at || a.id.localeCompare(b.id));
  }

  function record(game: WordleGame): void {
    const { id, kind, daily, length, hard, hinted } = game;
    if (!hasResult(game) || slot(id).peek()) return;
    const ending = { won: statusOf(game) === 'won', guesses: guessesSpent(game), at: host.now() };
    const result = unsaved.get(id) ?? { id, kind, daily, length, hard, hinted, ...ending };
    if (!slot(id).save(result)) unsaved.set(id, result);
  }

  function importText(text: string): ImportOutcome {
    if (text.length > IMPORT_LIMIT_MB * 1e6) return { fault: 'large' };
    const reading = fileFormat.parse(text);
    if ('fault' in reading) return reading;
    let added = 0;
    for (const result of reading.value.results) {
      if (slot(result.id).peek()) continue;
      if (!slot(result.id).save(result)) return { fault: 'unsaved' };
      added++;
    }
    return { added };
  }

  return { all, record, importText, exportText: () => fileFormat.stringify({ results: all() }) };
}
