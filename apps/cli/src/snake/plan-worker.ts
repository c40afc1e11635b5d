import { parentPort } from 'node:worker_threads';
import { createPlanService } from '@sprout-arcade/play/snake';

parentPort?.on(
  'message',
  createPlanService((plan) => parentPort?.postMessage(plan)),
);
