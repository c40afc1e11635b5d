import { connectWorker } from '@sprout-arcade/play';
import { loadGameWords } from '@sprout-arcade/play/wordle';
import type { CoachPorts, CoachSession } from '@sprout-arcade/play/wordle/coach';
import { loadLexicon } from '@sprout-arcade/wordle-core/advice';
import { useEffect, useState } from 'react';
import { host } from '../../../shell/host.js';
import { threadOf } from '../../../shell/worker-thread.js';

/** What the coach needs of a browser. */
export const ports: CoachPorts = {
  host,
  loadLexicon,
  loadWords: loadGameWords,
  startCoach() {
    const worker = new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' });
    return connectWorker(threadOf(worker));
  },
};

/** A session that works for as long as the component is on show. */
export function useCoach<C extends CoachSession>(create: (ports: CoachPorts) => C): C {
  const [session] = useState(() => create(ports));
  useEffect(() => {
    session.start();
    return session.stop;
  }, [session]);
  return session;
}
