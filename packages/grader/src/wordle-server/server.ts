import { request } from 'node:http';
import { request as secureRequest } from 'node:https';
import { createAllowance } from '../program/allowance.js';
import { ProgramFault, quote } from '../program/fault.js';

/** Posts JSON to a server's route, and gives the JSON of the reply. It rejects with a `ProgramFault`. */
export type Post = (route: 'connect' | 'guess', body: object) => Promise<unknown>;

const MOST_CHARACTERS = 100_000;

function exchange(
  url: URL,
  body: string,
  seconds: number,
): Promise<[status: number, text: string]> {
  return new Promise((resolve, reject) => {
    const sent = (url.protocol === 'https:' ? secureRequest : request)(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) },
      // Simple servers stall for 40 ms on each reply over a connection that is kept open.
      agent: false,
    });
    const fail = (ending: ProgramFault['ending'], message: string): void => {
      clearTimeout(timer);
      reject(new ProgramFault(ending, message));
      sent.destroy();
    };
    const broken = ({ code, message }: NodeJS.ErrnoException): void =>
      code === 'ECONNREFUSED'
        ? fail('not-started', `is not listening at ${url.origin}`)
        : fail('exited', `gave no whole reply to POST ${url.pathname} (${code ?? message})`);
    const timer = setTimeout(fail, seconds * 1000, 'hung', `gave no reply within ${seconds} s`);

    sent.on('error', broken).on('response', (reply) => {
      let text = '';
      reply.setEncoding('utf8').on('data', (chunk: string) => {
        text += chunk;
        if (text.length > MOST_CHARACTERS) fail('flooded', 'replied with over 100,000 characters');
      });
      reply.on('error', broken).on('end', () => {
        clearTimeout(timer);
        resolve([reply.statusCode ?? 0, text]);
      });
    });
    sent.end(body);
  });
}

/** The server at an address. */
export function serverAt(url: string, seconds: number): Post {
  // A server is one process, so once it is stuck every request would cost the time limit again.
  const { attempt } = createAllowance(seconds, { hangs: 5, unlessAnswered: false });
  return async (route, body) => {
    const target = new URL(route, url.replace(/\/?$/, '/'));
    const [status, text] = await attempt(() => exchange(target, JSON.stringify(body), seconds));
    try {
      if (status >= 200 && status < 300) return JSON.parse(text) as unknown;
    } catch {
      // The fault below quotes what came in place of JSON.
    }
    throw new ProgramFault('exited', `answered POST /${route} with ${status} ${quote(text)}`);
  };
}
