import { createPlanService, type PlanOrder } from '@sprout-arcade/play/snake';

const serve = createPlanService((plan) => postMessage(plan));
addEventListener('message', ({ data }: MessageEvent<PlanOrder>) => serve(data));
