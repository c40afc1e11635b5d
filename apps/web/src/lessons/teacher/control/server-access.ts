import type { NewLesson, Refused } from '@sprout-arcade/lessons';
import { createStore, type Store } from '@sprout-arcade/play';
import {
  createRoute,
  hostRoute,
  isTransient,
  resultsRoute,
  type Call,
} from '@sprout-arcade/protocol/lessons';
import type { Library } from '../storage/library.js';

/** What the server offers this device. Its addresses are the last that it gave. */
export interface ServerOffer {
  readonly status: 'asking' | 'ready' | 'needs-key' | 'absent';
  readonly homeworkUrl: string | null;
  readonly networkUrl: string | null;
}

/** The key and the secrets by which this device uses the server. */
export interface ServerAccess extends Store<ServerOffer> {
  /** Asks the server what it offers. */
  readonly refresh: () => Promise<void>;
  /** Takes a key. One that the server does not accept never replaces another. */
  readonly takeKey: (key: string) => Promise<Partial<Refused>>;
  /** Takes a lesson's secret. One that does not open it never replaces another. */
  readonly takeSecret: (code: string, secret: string) => Promise<void>;
  /** Makes a lesson, and keeps its secret. */
  readonly create: (lesson: NewLesson) => Promise<{ readonly code: string } | Refused>;
}

/** The key in the teacher's address, or the text itself if only the key was pasted. */
export function keyIn(pasted: string): string {
  const text = pasted.trim();
  return new URLSearchParams(text.split('#')[1]).get('key') ?? text;
}

/** Uses a server with what a library holds. */
export function openServerAccess(call: Call, { settings, passes }: Library): ServerAccess {
  const [store, setState] = createStore<ServerOffer>({
    status: 'asking',
    homeworkUrl: null,
    networkUrl: null,
  });
  let asked = 0;

  async function refresh(): Promise<void> {
    const turn = ++asked;
    const reply = await call(hostRoute, { token: settings.getState().key });
    // An earlier question may have been asked with an earlier key.
    if (turn !== asked) return;
    if ('refusal' in reply) setState({ ...store.getState(), status: 'absent' });
    else setState({ ...reply, status: reply.mayCreate ? 'ready' : 'needs-key' });
  }

  async function takeKey(key: string): Promise<Partial<Refused>> {
    // A first key is kept unchecked, since the server may be away and the address is gone.
    if (!settings.getState().key) settings.change({ key });
    const reply = await call(hostRoute, { token: key });
    if ('refusal' in reply) return reply;
    if (reply.mayCreate) settings.change({ key });
    await refresh();
    return reply.mayCreate ? {} : { refusal: 'needs-key' };
  }

  async function takeSecret(code: string, secret: string): Promise<void> {
    const held = passes.getState().get(code);
    if (held?.secret === secret) return;
    // As with a key, the first is kept until the server has turned it down.
    if (!held) passes.put(code, { secret, title: '', kind: 'spell' });
    const reply = await call(resultsRoute, { code, token: secret });
    if (!('refusal' in reply)) {
      const { title, kind } = reply.activity;
      passes.put(code, { secret, title, kind });
    } else if (!held && !isTransient(reply)) passes.remove(code);
  }

  async function create(body: NewLesson): Promise<{ readonly code: string } | Refused> {
    const reply = await call(createRoute, { token: settings.getState().key, body });
    if ('refusal' in reply) {
      if (reply.refusal === 'needs-key') await refresh();
      return reply;
    }
    const { code, activity } = reply.view;
    passes.put(code, { secret: reply.secret, title: activity.title, kind: activity.kind });
    return { code };
  }

  return { ...store, refresh, takeKey, takeSecret, create };
}
