import type { Host } from '@sprout-arcade/play';
import {
  guessesSpent,
  isBegun,
  isPlaying,
  newGameId,
  rulesOf,
  startGame,
  type GameSource,
  type HostedGame,
  type OpenProblem,
  type Outage,
  type Refusal,
  type WordleGame,
} from '@sprout-arcade/play/wordle';
import { USUAL_RULES, type GuessBody } from '@sprout-arcade/protocol/wordle';
import { foldLetters, MODES, ReplyStatus } from '@sprout-arcade/wordle-core';
import { createClassApi, type Transport } from './api.js';

function withHosted(game: WordleGame, changes: Partial<HostedGame>): WordleGame {
  return { ...game, hosted: game.hosted && { ...game.hosted, ...changes } };
}

function isOutage(failure: { readonly code: string }): failure is Outage {
  return failure.code === 'busy' || failure.code === 'offline';
}

/** A server that hosts a class has every route, so a missing one is treated as no reply. */
function outageOf(failure: { readonly code: string }): Outage {
  return isOutage(failure) ? failure : { code: 'offline' };
}

/** A game with one more row, for a guess that the server has scored, unless its reply does not fit. */
function withReply(game: WordleGame, guess: string, reply: GuessBody): WordleGame | null {
  const { reply_status: status, guess_results: results, answer = '', spelling = guess } = reply;
  const fits = (word: string): boolean => foldLetters(word, rulesOf(game)).length === game.length;
  const spelt = [spelling, guess].find(fits);
  if (!game.hosted || spelt === undefined || results.length !== game.length) return null;

  // A reply that comes late must not wipe another word that has been typed since.
  const keepsDraft = status === ReplyStatus.OK && game.draft.join('') !== guess;
  const next = withHosted(
    { ...game, guesses: [...game.guesses, spelt], draft: keepsDraft ? game.draft : [] },
    { results: [...game.hosted.results, results] },
  );
  if (status === ReplyStatus.WON) return { ...next, answers: [spelt] };
  if (status === ReplyStatus.OK) return next;
  const unanswered = MODES.class.guessLimit - next.guesses.length;
  return withHosted({ ...next, answers: fits(answer) ? [answer] : [] }, { unanswered });
}

/** The teacher's game. Only the server knows its word, so the server referees it. */
export function createClassSource(host: Host, send: Transport): GameSource {
  const api = createClassApi(send);

  async function start(): Promise<WordleGame | OpenProblem> {
    const about = await api.describe();
    if ('code' in about) return isOutage(about) ? about : { code: 'unhosted' };
    if (!about.hosted) return { code: 'unhosted' };
    const user = await api.connect();
    if ('code' in user) return outageOf(user);
    const open = await api.lookUp(user.user_id);
    if ('code' in open) return outageOf(open);
    const { letters } = about;
    const { length, marks, direction, rules = USUAL_RULES } = open;
    return {
      ...startGame(newGameId(host, 'class'), 'class', [], rules),
      length,
      hosted: {
        userId: user.user_id,
        letters,
        marks,
        direction,
        results: [],
        unanswered: 0,
        expired: false,
      },
    };
  }

  /** The game as the server has it, with any replies that went missing. It may be the same object. */
  async function catchUp(game: WordleGame): Promise<WordleGame> {
    if (!game.hosted || !isPlaying(game)) return game;
    const open = await api.lookUp(game.hosted.userId);
    if ('code' in open) return open.code === 'gone' ? withHosted(game, { expired: true }) : game;
    let latest = game;
    for (const { turn, guess, reply } of open.guesses ?? []) {
      if (turn >= guessesSpent(game)) latest = withReply(latest, guess, reply) ?? latest;
    }
    if (open.outdated) return withHosted(latest, { expired: true, outdated: true });
    // The server keeps no reply to a guess from release 1.0.0, so such a one can only be counted.
    if (open.guess_count <= guessesSpent(latest)) return latest;
    return withHosted(latest, { unanswered: open.guess_count - latest.guesses.length });
  }

  /** A game that has closed before anything was typed is replaced, since nothing is lost with it. */
  async function resume(game: WordleGame): Promise<WordleGame> {
    const latest = await catchUp(game);
    if (latest === game || isPlaying(latest) || isBegun(latest)) return latest;
    const next = await start();
    return 'code' in next ? latest : next;
  }

  async function play(game: WordleGame, guess: string): Promise<WordleGame | Refusal> {
    if (!game.hosted) return { code: 'offline' };
    const reply = await api.guess(game.hosted.userId, guess, guessesSpent(game));
    if ('code' in reply) {
      const latest = reply.code === 'conflict' ? await catchUp(game) : game;
      return latest === game ? outageOf(reply) : latest;
    }
    const { reply_status: status, dictionary } = reply;
    if (status === ReplyStatus.INVALID_USER) return withHosted(game, { expired: true });
    if (status === ReplyStatus.WORD_NOT_FOUND) {
      return dictionary ? { code: 'unlisted', language: dictionary } : { code: 'unknown' };
    }
    return withReply(game, guess, reply) ?? { code: 'offline' };
  }

  return { name: 'class', start, resume, play };
}
