import { foldLetters, MODES } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';
import { rulesOf, type WordleGame } from '../control/game.js';
import { gameItem } from './daily-game.js';
import { mergeGames } from './merge-games.js';
import {
  countSchema,
  hasItsLanguage,
  identitySchema,
  inEnglish,
  languageShape,
  letterSchema,
  resultsSchema,
} from './schemas.js';

/** Whether a game can have been played. Its words need not be in today's lists. */
function isPlayable(game: WordleGame): boolean {
  const { kind, length, answers, guesses, draft, hosted } = game;
  const isScored = hosted
    ? hosted.results.length === guesses.length && hosted.results.every((r) => r.length === length)
    : answers.length === MODES[kind].boards;
  return (
    isScored &&
    (kind === 'class') === (hosted !== undefined) &&
    [...answers, ...guesses].every((word) => foldLetters(word, rulesOf(game)).length === length) &&
    guesses.length <= MODES[kind].guessLimit &&
    draft.every((letter) => foldLetters(letter, rulesOf(game)).length === 1) &&
    draft.length <= length
  );
}

const gameSchema = z.safeExtend(identitySchema, {
  hosted: z.optional(
    z.object({
      userId: countSchema,
      letters: z.array(letterSchema),
      marks: z.optional(z.array(z.string())),
      direction: z.optional(z.literal('rtl')),
      results: z.array(resultsSchema),
      unanswered: countSchema,
      expired: z.boolean(),
      outdated: z.optional(z.boolean()),
    }),
  ),
  rules: z.optional(
    z.partial(
      z.object({
        skipMarks: z.boolean(),
        ignoreAccents: z.boolean(),
        distinct: z.string(),
        codePoints: z.boolean(),
      }),
    ),
  ),
  answers: z.array(z.string()),
  guesses: z.array(z.string()),
  draft: z.array(letterSchema),
});

/** One mode's stored game. */
export const gameFormat: StoredFormat<WordleGame> = {
  ...jsonFormat<WordleGame>(gameSchema.check(z.refine(isPlayable))).migrate<WordleGame>(
    z.safeExtend(gameSchema, languageShape).check(z.refine(isPlayable), z.refine(hasItsLanguage)),
    inEnglish,
  ),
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
  const slot = (name: string): Slot<WordleGame> => openSlot(host, gameItem(name), gameFormat);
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
