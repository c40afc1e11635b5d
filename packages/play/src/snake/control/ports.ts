import type { ReplayFile } from '../storage/replay-file.js';
import type { PlanWorker } from './plan-queue.js';
import type { SnakeSound } from './sounds.js';

/** What only a front end can do. */
export interface SnakePorts {
  readonly startPlanner: () => PlanWorker;
  readonly play: (sound: SnakeSound) => void;
  readonly save: (file: ReplayFile) => void;
}
