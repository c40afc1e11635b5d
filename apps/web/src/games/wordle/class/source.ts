import type { Host } from '@sprout-arcade/play';
import {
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
import { USUAL_RULES } from '@sprout-arcade/protocol/wordle';
import { foldLetters, MODES, ReplyStatus } from '@sprout-arcade/wordle-core';
import { createClassApi, type Transport } from './api.js';

function withHosted(game: WordleGame, changes: Partial<HostedGame>): WordleGame {
  return { ...game, hosted: game.hosted && { ...game.hosted, ...changes } };
}

/** A server that hosts a class has every route, so a missing one is treated as no reply. */
function outageOf({ code }: { readonly code: string }): Outage {
  return { code: code === 'busy' ? code : 'offline' };
}

/** The teacher's game. Only the server knows its word, so the server referees it. */
export function createClassSource(host: Host, send: Transport): GameSource {
  const api = createClassApi(send);
  /** Whether a guess may have reached the server without its reply coming back. */
  let isInDoubt = false;

  async function start(): Promise<WordleGame | OpenProblem> {
    const about = await api.describe();
    if ('code' in about) return { code: about.code === 'missing' ? 'unhosted' : about.code };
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

  /** Asks the server how many guesses are spent. Only a reply to a guess ends a game. */
  async function recount(game: WordleGame): Promise<WordleGame> {
    if (!game.hosted || !isPlaying(game)) return game;
    const open = await api.lookUp(game.hosted.userId);
    isInDoubt = 'code' in open;
    if ('code' in open) return game;
    return withHosted(game, { unanswered: Math.max(open.guess_count - game.guesses.length, 0) });
  }

  async function play(game: WordleGame, guess: string): Promise<WordleGame | Refusal> {
    if (!game.hosted) return { code: 'offline' };
    const reply = await api.guess(game.hosted.userId, guess);
    if ('code' in reply) {
      isInDoubt = true;
      return outageOf(reply);
    }
    const { reply_status: status, guess_results: results, answer = '', dictionary } = reply;
    if (status === ReplyStatus.INVALID_USER) return withHosted(game, { expired: true });
    if (status === ReplyStatus.WORD_NOT_FOUND) {
      return dictionary ? { code: 'unlisted', language: dictionary } : { code: 'unknown' };
    }
    if (results.length !== game.length) return { code: 'offline' };

    const fits = (word: string): boolean => foldLetters(word, rulesOf(game)).length === game.length;
    const spelt = reply.spelling !== undefined && fits(reply.spelling) ? reply.spelling : guess;
    const next = withHosted(
      { ...game, guesses: [...game.guesses, spelt], draft: [] },
      { results: [...game.hosted.results, results] },
    );
    if (status === ReplyStatus.WON) return { ...next, answers: [spelt] };
    if (status === ReplyStatus.OK) return isInDoubt ? recount(next) : next;
    const answers = fits(answer) ? [answer] : [];
    const unanswered = MODES.class.guessLimit - next.guesses.length;
    return withHosted({ ...next, answers }, { unanswered });
  }

  return { name: 'class', start, resume: recount, play };
}
