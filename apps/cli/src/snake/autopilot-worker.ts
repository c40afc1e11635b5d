import { serveTask } from '@sprout-arcade/play';
import { parentPort } from '../worker-thread.js';
import { playAutopilot } from './autopilot-game.js';

serveTask(parentPort, playAutopilot);
