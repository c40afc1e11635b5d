import { serveTask } from '@sprout-arcade/play';
import { createPlanTask } from '@sprout-arcade/play/snake';
import { parentPort } from '../worker-thread.js';

serveTask(parentPort, createPlanTask());
