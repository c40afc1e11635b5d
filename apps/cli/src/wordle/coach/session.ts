import { Worker } from 'node:worker_threads';
import { connectWorker } from '@sprout-arcade/play';
import { loadGameWords } from '@sprout-arcade/play/wordle';
import type { CoachPorts, CoachSession, CoachText } from '@sprout-arcade/play/wordle/coach';
import { loadLexicon } from '@sprout-arcade/wordle-core/advice';
import { threadOf } from '../../worker-thread.js';
import { wrap, type Line } from '../../terminal/layout.js';
import { STYLES } from '../../terminal/palette.js';
import type { SheetContext } from '../sheet.js';

const PORTS: Omit<CoachPorts, 'host'> = {
  loadLexicon,
  loadWords: loadGameWords,
  startCoach: () =>
    connectWorker(threadOf(new Worker(new URL('coach-worker.js', import.meta.url)))),
};

/** Starts a session that redraws the screen. Its sheet must stop it on closing. */
export function startSession<C extends CoachSession>(
  { host, redraw }: SheetContext,
  create: (ports: CoachPorts) => C,
): C {
  const session = create({ ...PORTS, host });
  session.subscribe(redraw);
  session.start();
  return session;
}

/** What the coach says, wrapped, with its points in bold. */
export function coachLines({ points, notes }: CoachText, width: number): Line[] {
  const strong = (text: string): Line => [[text, STYLES.strong]];
  return [
    ...points.flatMap((point) => wrap(point, width).map(strong)),
    ...notes.flatMap((note) => wrap(note, width)),
  ];
}
