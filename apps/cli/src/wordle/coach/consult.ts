import { Worker } from 'node:worker_threads';
import type { CoachPorts, Consultation, Speech } from '@sprout-arcade/play/wordle/coach';
import { loadWords } from '@sprout-arcade/wordle-core/words';
import { linkWorker } from '../../link-worker.js';
import { wrap, type Line } from '../../terminal/layout.js';
import { STYLES } from '../../terminal/palette.js';
import type { SheetContext } from '../sheet.js';

const ports: CoachPorts = {
  loadWords,
  startCoach: (listeners) =>
    linkWorker(new Worker(new URL('coach-worker.js', import.meta.url)), listeners),
};

/** Starts a consultation that redraws the screen. Its sheet must stop it on closing. */
export function consult<C extends Consultation>(
  { redraw }: SheetContext,
  create: (ports: CoachPorts) => C,
): C {
  const consultation = create(ports);
  consultation.subscribe(redraw);
  consultation.start();
  return consultation;
}

/** What the coach says, wrapped, with its points in bold. */
export function speechLines({ points, notes }: Speech, width: number): Line[] {
  const strong = (text: string): Line => [[text, STYLES.strong]];
  return [
    ...points.flatMap((point) => wrap(point, width).map(strong)),
    ...notes.flatMap((note) => wrap(note, width)),
  ];
}
