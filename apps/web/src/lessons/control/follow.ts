import type { Refused } from '@sprout-arcade/lessons';
import type { Pass } from '@sprout-arcade/protocol/lessons';
import type { LessonServer } from './server.js';

/**
 * How a page stands with its lesson. While it is `lost`, it keeps trying. `gone` is for good: the
 * lesson has been deleted or has expired, or the pupil has been removed.
 */
export type Connection = 'connecting' | 'connected' | 'lost' | 'gone';

/** Keeps a view up to date. */
interface Follower {
  /** Settles once a read that began after this call has been passed on. */
  readonly refresh: () => Promise<void>;
  readonly close: () => void;
}

/**
 * Reads a view now, and again after each change, one read at a time. Where a network blocks sockets,
 * or the server is away, it reads at intervals instead.
 */
export function follow<View extends object>(
  server: LessonServer,
  pass: Pass,
  read: () => Promise<View | Refused>,
  onRead: (connection: Connection, view?: View) => void,
): Follower {
  let [isClosed, isLost] = [false, false];
  let latest = Promise.resolve();
  let isQueued = false;

  async function readOnce(): Promise<void> {
    isQueued = false;
    const reply = isClosed ? undefined : await read();
    if (isClosed || !reply) return;
    isLost = 'refusal' in reply;
    if (!('refusal' in reply)) onRead('connected', reply);
    else if (reply.refusal === 'no-access') {
      close();
      onRead('gone');
    } else onRead('lost');
  }

  function refresh(): Promise<void> {
    if (!isQueued) latest = latest.then(readOnce);
    isQueued = true;
    return latest;
  }

  const watch = server.watch(pass, () => void refresh());
  const timer = setInterval(() => {
    if (isLost || !watch.isLive()) void refresh();
  }, server.retryMs);

  function close(): void {
    isClosed = true;
    clearInterval(timer);
    watch.close();
  }

  void refresh();
  return { refresh, close };
}
