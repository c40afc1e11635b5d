import type { Attempt, LessonCommand, NewLesson, PupilView, Refused } from '@sprout-arcade/lessons';
import { rightMove, SPELLINGS } from '@sprout-arcade/lessons/testing';
import {
  attemptRoute,
  commandRoute,
  createCall,
  createRoute,
  joinRoute,
  playRoute,
  resultsRoute,
  type Pass,
} from '@sprout-arcade/protocol/lessons';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';

/** A reply that is not a refusal. */
export function accepted<Reply extends object>(reply: Reply | Refused) {
  if ('refusal' in reply) throw new Error(`refused as ${reply.refusal}`);
  return reply;
}

/** Calls a server's routes for lessons, as a page does. */
export function callerOf({ url }: { url: string }, more: Record<string, string> = {}) {
  return createCall(async ({ path, headers, ...request }) => {
    const reply = await fetch(url + path, { ...request, headers: { ...headers, ...more } });
    return { status: reply.status, json: await reply.json() };
  });
}

/** A new lesson, with what its teacher and pupils can do. `moveTo` turns them to another server. */
export async function lessonAt(
  server: { url: string; teacherKey: string },
  request: Partial<NewLesson> = {},
) {
  let call = callerOf(server);
  const body = { activity: SPELLINGS, ...request };
  const { secret, view } = accepted(await call(createRoute, { token: server.teacherKey, body }));
  const { code } = view;
  const pass = { code, token: secret };

  function pupilWith(token: string, first: PupilView) {
    const own = { code, token };
    const look = async () => accepted(await call(playRoute, own));
    const attempt = (body: Attempt) => call(attemptRoute, { ...own, body });
    /** Types some text, or else makes the right move. */
    async function answer(text?: string) {
      const { play } = await look();
      const move = text ? ({ type: 'spell', text } as const) : rightMove(body.activity, play);
      return attempt({ step: play.step, move });
    }
    return { pass: own, first, look, attempt, answer };
  }

  return {
    code,
    pass,
    pupilWith,
    moveTo: (other: { url: string }) => void (call = callerOf(other)),
    results: async () => accepted(await call(resultsRoute, pass)),
    command: (body: LessonCommand) => call(commandRoute, { ...pass, body }),
    tryJoining: (name: string, joinKey?: string) =>
      call(joinRoute, { code, body: { name, joinKey } }),
    async join(name: string) {
      const { token, view } = accepted(await call(joinRoute, { code, body: { name } }));
      return pupilWith(token, view);
    },
  };
}

/** A real socket to a server's lessons, which keeps all that it hears. It closes when the test ends. */
export function watcherOf({ url }: { url: string }) {
  // Written out, and not taken from the protocol package, so that a change there fails the tests.
  const options = { path: '/api/v1/rooms', transports: ['websocket'], forceNew: true };
  const socket = io(`${url}/lessons`, { ...options, reconnection: false });
  onTestFinished(() => void socket.close());
  const heard: unknown[][] = [];
  socket.onAny((...event: unknown[]) => heard.push(event));
  const ask = (request: unknown) => socket.emitWithAck('request', request) as Promise<object>;
  return { heard, ask, watch: (pass: Pass) => ask({ type: 'watch', ...pass }) };
}
