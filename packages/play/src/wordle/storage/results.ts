import { MODES } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';
import { guessesSpent, hasResult, statusOf, type WordleGame } from '../control/game.js';
import { resultName, RESULTS_FOLDER } from './daily-game.js';
import { hasItsLanguage, identitySchema, inEnglish, languageShape } from './schemas.js';

/** A result's stored name. A file that was set aside has a second dot, and so does not match. */
const STORED_NAME = /\/([^.]+)\.json$/;

const firstResultSchema = z
  .safeExtend(identitySchema, {
    won: z.boolean(),
    guesses: z.int().check(z.positive()),
    /** When the game ended, in milliseconds since 1970. */
    at: z.number(),
  })
  .check(z.refine(({ kind, guesses }) => guesses <= MODES[kind].guessLimit, { path: ['guesses'] }));

const resultSchema = z
  .safeExtend(firstResultSchema, languageShape)
  .check(z.refine(hasItsLanguage, { path: ['language'] }));

/** How one game ended. It never holds the word. */
export type GameResult = Readonly<z.infer<typeof resultSchema>>;

/** A win is worth more than a loss, and then a game that counts for the streak more than a late one. */
export function worthOf(won: boolean, { daily }: Pick<GameResult, 'daily'>): number {
  return (won ? 2 : 0) + (daily?.late ? 0 : 1);
}

/** One stored result. Where two devices played the same game, an import keeps the better. */
export const resultFormat: StoredFormat<GameResult> = {
  ...jsonFormat(firstResultSchema).migrate<GameResult>(resultSchema, inEnglish),
  kind: 'results',
  names: /^wordle-results\/[^./]+\.json$/,
  merge: (mine, theirs) => (worthOf(theirs.won, theirs) > worthOf(mine.won, mine) ? theirs : mine),
};

/** The file that Sproutle's own Export writes. */
export const statisticsFormat = jsonFormat(
  z.object({ results: z.array(firstResultSchema) }),
).migrate<{ results: GameResult[] }>(
  z.object({ results: z.array(resultSchema) }),
  ({ results }) => ({ results: results.map(inEnglish) }),
);

/** Where a file of statistics is first damaged: a game, counted from 1, and one of its fields. */
export interface Damage {
  readonly game: number;
  readonly field: string;
}

/** The first damage among the results of a file of some version. */
export function findDamage(version: number, results: readonly unknown[]): Damage | undefined {
  const schema = version === 1 ? firstResultSchema : resultSchema;
  const [index, field = 'id'] = z.safeParse(z.array(schema), results).error?.issues[0]?.path ?? [];
  return index === undefined ? undefined : { game: Number(index) + 1, field: String(field) };
}

/** Every finished game. */
export interface ResultLog {
  /** Oldest first. */
  readonly all: () => GameResult[];
  /** The game, closed if it is unfinished here and another device's result has been imported. */
  readonly closeIfPlayed: (game: WordleGame) => WordleGame;
  /** Adds a game that has been won or lost, unless it is there already. */
  readonly record: (game: WordleGame) => void;
  readonly exportText: () => string;
}

/**
 * Each result is stored once, under a name of its own, which only an import may change. There is no
 * total for two tabs to overwrite, so they need no lock.
 */
export function openResults(host: Host): ResultLog {
  const slot = (id: string): Slot<GameResult> => openSlot(host, resultName(id), resultFormat);
  /** Results that storage refused. They count until the program ends. */
  const unsaved = new Map<string, GameResult>();

  function storedIds(): string[] {
    try {
      return host.storage.list(RESULTS_FOLDER).flatMap((name) => STORED_NAME.exec(name)?.[1] ?? []);
    } catch {
      host.report({ code: 'unreadable', name: RESULTS_FOLDER });
      return [];
    }
  }

  function all(): GameResult[] {
    const stored = storedIds().flatMap((id) => slot(id).load() ?? []);
    const byId = new Map([...unsaved.values(), ...stored].map((result) => [result.id, result]));
    return [...byId.values()].sort((a, b) => a.at - b.at || a.id.localeCompare(b.id));
  }

  function record(game: WordleGame): void {
    const { id, kind, language, daily, length, hard, hinted } = game;
    if (!hasResult(game) || slot(id).peek()) return;
    const ending = { won: statusOf(game) === 'won', guesses: guessesSpent(game), at: host.now() };
    const result = unsaved.get(id) ?? {
      id,
      kind,
      language,
      daily,
      length,
      hard,
      hinted,
      ...ending,
    };
    if (!slot(id).save(result)) unsaved.set(id, result);
  }

  function closeIfPlayed(game: WordleGame): WordleGame {
    const closedBy = hasResult(game) ? null : slot(game.id).peek();
    return closedBy ? { ...game, closedBy } : game;
  }

  return {
    all,
    record,
    closeIfPlayed,
    exportText: () => statisticsFormat.stringify({ results: all() }),
  };
}
