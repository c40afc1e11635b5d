import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Refused } from '@sprout-arcade/lessons';
import {
  createCall,
  LESSONS_NAMESPACE,
  type Call,
  type Pass,
  type Send,
} from '@sprout-arcade/protocol/lessons';
import type { Socket } from 'socket.io-client';
import { openSocket } from './rooms-player.js';

/** One pupil's or teacher's device. If its server dies it turns to the spare, as a load balancer would. */
export interface Device {
  readonly call: Call;
  /** Calls `read` now and after each change to a lesson, one call at a time, as the page does. */
  readonly watch: (pass: Pass, read: () => Promise<void>) => Promise<void>;
  /** Whether it has had to turn to the spare. */
  readonly hasMoved: () => boolean;
  /** It rejects if any `read` did. */
  readonly close: () => Promise<void>;
}

/** A reply, which in a benchmark must never be a refusal. */
export function accepted<Reply extends object>(reply: Reply | Refused): Reply {
  if ('refusal' in reply) throw new Error(`a request was refused as ${reply.refusal}`);
  return reply;
}

/** Sends with Node's own client, since `fetch` would take more of the machine than the server does. */
function sendTo(url: string, agent: Agent, sent: Parameters<Send>[0]): ReturnType<Send> {
  const { method, path, body } = sent;
  const headers = { ...sent.headers, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(url + path, { method, headers, agent }, (reply) => {
      json(reply).then((read) => resolve({ status: reply.statusCode ?? 0, json: read }), reject);
    })
      .on('error', reject)
      .end(body);
  });
}

/** A device with connections of its own. */
export function openDevice(firstUrl: string, spareUrl = firstUrl): Device {
  const agent = new Agent({ keepAlive: true });
  let url = firstUrl;
  let socket: Socket | undefined;
  let reading = Promise.resolve();

  async function watch(pass: Pass, read: () => Promise<void>): Promise<void> {
    let isQueued = false;
    const refresh = (): void => {
      if (isQueued) return;
      isQueued = true;
      reading = reading.then(() => {
        isQueued = false;
        return read();
      });
      // A failure is reported when the device is closed.
      reading.catch(() => undefined);
    };
    socket = openSocket(url + LESSONS_NAMESPACE).on('view', refresh);
    socket.on('disconnect', (reason) => {
      if (reason === 'io client disconnect') return;
      url = spareUrl;
      reading = reading.then(() => watch(pass, read));
    });
    accepted((await socket.emitWithAck('request', { type: 'watch', ...pass })) as object);
    refresh();
  }

  return {
    call: createCall((sent) =>
      sendTo(url, agent, sent).catch((error: unknown) => {
        if (firstUrl === spareUrl) throw error;
        url = spareUrl;
        return sendTo(url, agent, sent);
      }),
    ),
    watch,
    hasMoved: () => url !== firstUrl,
    async close() {
      socket?.close();
      await reading.finally(() => agent.destroy());
    },
  };
}
