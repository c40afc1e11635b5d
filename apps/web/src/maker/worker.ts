import { loadFont } from '@sprout-arcade/dobble-print/browser';
import { makerTask } from '@sprout-arcade/maker/tasks';
import { serveTask } from '@sprout-arcade/play';
import { parentPort } from '../shell/worker-thread.js';

serveTask(parentPort, makerTask(loadFont));
