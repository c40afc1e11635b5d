import {
  createCall,
  LESSONS_NAMESPACE,
  type Call,
  type LessonClientEvents,
  type LessonServerEvents,
  type Pass,
} from '@sprout-arcade/protocol/lessons';
import type { Socket } from 'socket.io-client';
import { openSocket, REPLY_MS } from '../../shell/socket.js';

/** Hears of a lesson's changes, until it is closed. */
interface Watch {
  /** Whether a change would be heard just now. */
  readonly isLive: () => boolean;
  readonly close: () => void;
}

/** A server of lessons. */
export interface LessonServer {
  readonly call: Call;
  /** Calls `onChange` whenever the holder of a pass may have something new to see. */
  readonly watch: (pass: Pass, onChange: () => void) => Watch;
  /** The time between tries, while the server cannot be reached or heard. */
  readonly retryMs: number;
}

function watchAt(origin: string, pass: Pass, onChange: () => void): Watch {
  const socket: Socket<LessonServerEvents, LessonClientEvents> = openSocket(
    origin + LESSONS_NAMESPACE,
  );
  let isLive = false;
  let heard: number | undefined;
  const setLive = (value: boolean): void => {
    isLive = value;
    onChange();
  };
  socket.on('connect', () => {
    socket.emitWithAck('request', { type: 'watch', ...pass }).then(
      ({ refusal }) => setLive(!refusal),
      () => setLive(false),
    );
  });
  socket.on('disconnect', () => setLive(false)).on('unseated', () => setLive(false));
  socket.on('view', ({ revision }) => {
    if (revision !== heard) onChange();
    heard = revision;
  });
  return { isLive: () => isLive, close: () => void socket.off().close() };
}

/** The server at an origin, which is by default the one that this page came from. */
export function lessonServer(origin = ''): LessonServer {
  return {
    call: createCall(async ({ path, ...request }) => {
      const signal = AbortSignal.timeout(REPLY_MS);
      const reply = await fetch(origin + path, { ...request, signal });
      return { status: reply.status, json: (await reply.json()) as unknown };
    }),
    watch: (pass, onChange) => watchAt(origin, pass, onChange),
    retryMs: 2000,
  };
}
