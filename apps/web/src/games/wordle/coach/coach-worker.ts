import { serveTask } from '@sprout-arcade/play';
import { createCoachTask } from '@sprout-arcade/play/wordle/coach';
import { parentPort } from '../../../shell/worker-thread.js';

serveTask(parentPort, createCoachTask(Date.now));
