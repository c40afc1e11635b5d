import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { ProgramFault } from '../program/fault.js';
import { shellWord } from '../program/shell.js';
import { noAnswer, type Failure } from '../sheet/sheet.js';
import { sendConnect, sendGuess, type Reply } from './replies.js';
import type { Post } from './server.js';
import { describeSteps, writeStep, type Step, type User } from './steps.js';

/** A student's Sproutle server, and the words that it plays with. */
export interface Server {
  readonly post: Post;
  /** The flags by which `arcade wordle send` reaches it. */
  readonly flags: string;
  /** The flags by which it reads the same words, unless they are Sproutle's own. */
  readonly listFlags?: string;
  /** Whether `flags` start it, and so can choose its hidden word. */
  readonly isStarted: boolean;
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
}

/** Someone who has connected. */
export interface Player {
  readonly number: number;
  readonly id: number;
}

/** Some requests that belong together. They are noted, so that a failure can be repeated. */
export interface Session {
  readonly connect: () => Promise<Player>;
  readonly guess: (user: Player | { readonly id: number }, word: string) => Promise<Reply>;
  /** A failure whose input is the requests so far. With `only`, other players' guesses are left out. */
  readonly failure: (expected: string, actual: string, only?: Player) => Failure;
}

/** With more players than this, only the guesses of the one at fault are worth showing. */
export const FEW_PLAYERS = 5;

/** More than any right server allows. */
export const TOO_MANY_GUESSES = 9;

/** Ends a check from within one of its steps. */
export class FailedStep extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.actual);
    this.failure = failure;
  }
}

/** The command that sends some steps. If it starts the server, the only answers are those `hidden`. */
export function sendCommand(
  { flags, listFlags, isStarted }: Omit<Server, 'post'>,
  steps: readonly Step[],
  hidden: readonly string[],
): string {
  const needsLists = isStarted || steps.some((step) => 'finds' in step);
  const hide = isStarted && hidden.length > 0 ? ['--hide', hidden.join()] : [];
  return [
    'arcade wordle send',
    flags,
    ...(needsLists && listFlags ? [listFlags] : []),
    ...[...hide, ...steps.map(writeStep)].map(shellWord),
  ].join(' ');
}

/** A failure's input and the command that repeats it, where the hidden word may matter. */
export function askedOf(
  server: Server,
  steps: readonly Step[],
  hidden?: string,
): Pick<Failure, 'input' | 'repeat'> {
  const merged: Step[] = [];
  for (const step of steps) {
    const last = merged.at(-1);
    if (!last || !('connects' in last) || !('connects' in step)) merged.push(step);
    else merged[merged.length - 1] = { connects: last.connects + step.connects };
  }
  const hint = server.isStarted ? '' : ' (to repeat this, make it the server’s only answer)';
  return {
    input: (hidden ? `the hidden word is ${hidden}${hint}\n` : '') + describeSteps(merged),
    repeat: sendCommand(server, merged, hidden ? [hidden] : []),
  };
}

/** Plays out the games that were left open, since the assignment's server need hold only 1,000. */
async function finishGames({ post, answers }: Server, ids: readonly number[]): Promise<void> {
  try {
    for (const id of ids) {
      for (let count = 0; count < TOO_MANY_GUESSES; count++) {
        if ((await sendGuess(post, id, answers[0] ?? '')).status !== ReplyStatus.OK) break;
      }
    }
  } catch (error) {
    // Whichever check meets this fault next reports it.
    if (!(error instanceof ProgramFault)) throw error;
  }
}

/** Runs one check. A reply that breaks the protocol, or none, is its failure. */
export async function inSession(
  server: Server,
  check: (session: Session) => Promise<Failure | undefined>,
): Promise<Failure | undefined> {
  const steps: Step[] = [];
  // Players, not ids: a faulty server may give two players one id.
  const open = new Set<{ readonly id: number }>();
  let players = 0;
  const stepsOf = (only?: User): Step[] =>
    steps.filter((step) => !only || !('user' in step) || step.user === only);

  try {
    return await check({
      async connect() {
        steps.push({ connects: 1 });
        const player = { id: await sendConnect(server.post), number: ++players };
        open.add(player);
        return player;
      },
      async guess(user, guess) {
        steps.push({ user, guess });
        const reply = await sendGuess(server.post, user.id, guess);
        if (reply.status === ReplyStatus.WON || reply.status === ReplyStatus.LOST)
          open.delete(user);
        return reply;
      },
      failure: (expected, actual, only) => ({
        ...askedOf(server, stepsOf(only)),
        expected,
        actual,
      }),
    });
  } catch (error) {
    if (error instanceof FailedStep) return error.failure;
    const last = steps.at(-1);
    const unanswered = last && 'user' in last ? last.user : { number: players + 1 };
    const shown = players > FEW_PLAYERS ? stepsOf(unanswered) : steps;
    return { ...askedOf(server, shown), expected: 'a reply', ...noAnswer(error) };
  } finally {
    await finishGames(
      server,
      [...open].map(({ id }) => id),
    );
  }
}
