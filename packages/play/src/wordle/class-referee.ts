import { lettersOf, ReplyStatus } from '@sprout-arcade/wordle-core';
import type { Host } from '../host.js';
import type { ClassApi } from './control/class-api.js';
import { isPlaying, startGame, withGuess, type Game, type Hosted } from './game.js';
import { RULES } from './mode.js';
import { newGameId, type Outage, type Problem, type Referee, type Refusal } from './referee.js';

function withHosted(game: Game, changes: Partial<Hosted>): Game {
  return { ...game, hosted: game.hosted && { ...game.hosted, ...changes } };
}

/** A server that hosts a class has every route, so a missing one is as good as no reply. */
function outageOf({ code }: { readonly code: string }): Outage {
  return { code: code === 'busy' ? code : 'offline' };
}

/** The referee of the teacher's game, whose word only the server knows. */
export function createClassReferee(host: Host, api: ClassApi): Referee {
  /** Whether a guess may have reached the server without its reply coming back. */
  let isInDoubt = false;

  async function start(): Promise<Game | Problem> {
    const about = await api.describe();
    if ('code' in about) return { code: about.code === 'missing' ? 'unhosted' : about.code };
    if (!about.hosted) return { code: 'unhosted' };
    const user = await api.connect();
    if ('code' in user) return outageOf(user);
    const open = await api.lookUp(user.user_id);
    if ('code' in open) return outageOf(open);
    const { letters } = about;
    return {
      ...startGame(newGameId(host, 'class'), 'class', []),
      length: open.length,
      hosted: { userId: user.user_id, letters, results: [], unanswered: 0, expired: false },
    };
  }

  /** Takes the server's word for how many guesses are spent. Only a reply to a guess ends a game. */
  async function recount(game: Game): Promise<Game> {
    if (!game.hosted || !isPlaying(game)) return game;
    const open = await api.lookUp(game.hosted.userId);
    isInDoubt = 'code' in open;
    if ('code' in open) return game;
    return withHosted(game, { unanswered: Math.max(open.guess_count - game.guesses.length, 0) });
  }

  async function judge(game: Game, guess: string): Promise<Game | Refusal> {
    if (!game.hosted) return { code: 'offline' };
    const reply = await api.guess(game.hosted.userId, guess);
    if ('code' in reply) {
      isInDoubt = true;
      return outageOf(reply);
    }
    const { reply_status: status, guess_results: results, answer = '' } = reply;
    if (status === ReplyStatus.INVALID_USER) return withHosted(game, { expired: true });
    if (status === ReplyStatus.WORD_NOT_FOUND) return { code: 'unknown' };
    if (results.length !== game.length) return { code: 'offline' };

    const next = withHosted(withGuess(game, guess), { results: [...game.hosted.results, results] });
    if (status === ReplyStatus.WON) return { ...next, answers: [guess] };
    if (status === ReplyStatus.OK) return isInDoubt ? recount(next) : next;
    const answers = lettersOf(answer).length === game.length ? [answer] : [];
    const unanswered = RULES.class.limit - next.guesses.length;
    return withHosted({ ...next, answers }, { unanswered });
  }

  return { name: 'class', start, resume: recount, judge };
}
