import type { Attempt, Move, PlayView, PupilView, Refused } from '@sprout-arcade/lessons';
import { createStore } from '@sprout-arcade/play';
import { attemptRoute, isTransient, playRoute, type Pass } from '@sprout-arcade/protocol/lessons';
import { follow } from './follow.js';
import type { LessonServer } from './server.js';
import type { PupilSession, SessionState } from './session.js';

/** Plays in a lesson, as the pupil whose token is in `pass`. */
export function openServerSession(server: LessonServer, pass: Pass): PupilSession {
  const [store, setState] = createStore<SessionState>({
    view: null,
    connection: 'connecting',
    isSending: false,
    refusal: null,
    receipt: null,
  });
  const update = (changes: Partial<SessionState>): void =>
    setState({ ...store.getState(), ...changes });
  let isClosed = false;

  const follower = follow<PupilView>(
    server,
    pass,
    () => server.call(playRoute, pass),
    (connection, read) => {
      const held = store.getState().view;
      // A read that was overtaken by a move's reply must not take the pupil back a step.
      const isBehind = read && held && read.play.step < held.play.step;
      update({ connection, view: isBehind ? { ...read, play: held.play } : (read ?? held) });
    },
  );

  async function deliver(body: Attempt): Promise<PlayView | Refused> {
    for (;;) {
      const reply = await server.call(attemptRoute, { ...pass, body });
      const isOver = isClosed || store.getState().connection === 'gone';
      if (isOver || !('refusal' in reply && isTransient(reply))) return reply;
      update({ connection: 'lost' });
      await new Promise((resolve) => setTimeout(resolve, server.retryMs));
    }
  }

  async function send(move: Move): Promise<void> {
    const { view, isSending } = store.getState();
    if (!view || isSending) return;
    update({ isSending: true, refusal: null });
    const reply = await deliver({ step: view.play.step, move });
    if ('refusal' in reply) {
      // The lesson may have closed, or another device may have moved on.
      await follower.refresh();
      update({ isSending: false, refusal: reply.refusal });
      return;
    }
    const held = store.getState().view ?? view;
    const play = reply.step > held.play.step ? reply : held.play;
    const connection = store.getState().connection === 'gone' ? 'gone' : 'connected';
    update({ view: { ...held, play }, connection, isSending: false });
  }

  function close(): void {
    isClosed = true;
    follower.close();
  }

  return { ...store, send, close };
}
