import type { CoachPorts, Consultation } from '@sprout-arcade/play/wordle/coach';
import { loadWords } from '@sprout-arcade/wordle-core/words';
import { useEffect, useState } from 'react';
import { linkWorker } from '../../../shell/link-worker.js';

const ports: CoachPorts = {
  loadWords,
  startCoach(listeners) {
    const worker = new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' });
    return linkWorker(worker, listeners);
  },
};

/** A consultation that works for as long as the component is on show. */
export function useConsultation<C extends Consultation>(create: (ports: CoachPorts) => C): C {
  const [consultation] = useState(() => create(ports));
  useEffect(() => {
    consultation.start();
    return consultation.stop;
  }, [consultation]);
  return consultation;
}
