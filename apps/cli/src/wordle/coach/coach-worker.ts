import { parentPort } from 'node:worker_threads';
import { serveCoach, type CoachOrder } from '@sprout-arcade/play/wordle/coach';

parentPort?.on('message', (order: CoachOrder) =>
  serveCoach(order, (news) => parentPort?.postMessage(news), Date.now),
);
