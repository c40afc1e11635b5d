import { connectWorker } from '@sprout-arcade/play';
import type { CoachPorts, CoachSession } from '@sprout-arcade/play/wordle/coach';
import { loadWords } from '@sprout-arcade/wordle-core/words';
import { useEffect, useState } from 'react';
import { threadOf } from '../../../shell/worker-thread.js';

const ports: CoachPorts = {
  loadWords,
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
