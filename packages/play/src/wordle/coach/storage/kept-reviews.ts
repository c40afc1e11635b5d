import { GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { jsonFormat } from '../../../format.js';
import type { Host } from '../../../host.js';
import { openSlot, type Slot } from '../../../slot.js';
import type { StoredFormat } from '../../../stored-format.js';
import { GAME_LANGUAGES } from '../../control/language.js';
import type { OutsideGame } from '../control/outside-game.js';
import { TOP_MARK } from '../control/ratings.js';
import { wordSchema } from './schemas.js';

const FOLDER = 'wordle-reviews';

/** A reviewed game and its mean marks. The rest of its review is worked out again when it is opened. */
export interface KeptReview extends OutsideGame {
  readonly skill: number;
  readonly luck: number;
  /** When it was first reviewed, in milliseconds since 1970. */
  readonly at: number;
}

const markSchema = z.number().check(z.gte(1), z.lte(TOP_MARK));

const reviewSchema = z
  .object({
    language: z.enum(GAME_LANGUAGES),
    guesses: z.array(wordSchema).check(z.minLength(1), z.maxLength(GUESS_LIMIT)),
    answer: wordSchema,
    hard: z.boolean(),
    skill: markSchema,
    luck: markSchema,
    at: z.number().check(z.gte(0), z.lte(8.64e15)),
  })
  .check(
    z.refine(({ guesses, answer }) => guesses.every(({ length }) => length === answer.length)),
  );

/** One kept review. Where two devices reviewed the same game, an import keeps the earlier. */
export const reviewFormat: StoredFormat<KeptReview> = {
  ...jsonFormat<KeptReview>(reviewSchema),
  kind: 'reviews',
  names: /^wordle-reviews\/[^./]+\.json$/,
  merge: (mine, theirs) => (theirs.at < mine.at ? theirs : mine),
};

/** A game is stored under its own words, so that typing it twice keeps it once. */
export function reviewName({ language, guesses, answer }: OutsideGame): string {
  return `${FOLDER}/${[language, answer, ...guesses].join('-').replaceAll('ñ', '0')}.json`;
}

/** The reviews of games played elsewhere. */
interface KeptReviews {
  /** Oldest first. */
  readonly all: () => KeptReview[];
  /** Keeps a review. If it corrects another game's, it takes that one's place and date. */
  readonly keep: (review: Omit<KeptReview, 'at'>, corrected?: OutsideGame) => void;
  readonly remove: (game: OutsideGame) => void;
}

/** Each review has a name of its own, so two tabs need no lock. */
export function openKeptReviews(host: Host): KeptReviews {
  const slot = (name: string): Slot<KeptReview> => openSlot(host, name, reviewFormat);

  function storedNames(): string[] {
    try {
      return host.storage.list(FOLDER).filter((name) => reviewFormat.names.test(name));
    } catch {
      host.report({ code: 'unreadable', name: FOLDER });
      return [];
    }
  }

  return {
    all: () =>
      storedNames()
        .sort()
        .flatMap((name) => slot(name).load() ?? [])
        .sort((a, b) => a.at - b.at),
    keep(review, corrected = review) {
      const [name, earlier] = [reviewName(review), reviewName(corrected)];
      const at = slot(earlier).peek()?.at ?? host.now();
      if (slot(name).save({ ...review, at }) && earlier !== name) slot(earlier).clear();
    },
    remove: (game) => void slot(reviewName(game)).clear(),
  };
}
