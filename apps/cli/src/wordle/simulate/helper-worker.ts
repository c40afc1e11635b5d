import { serveTask } from '@sprout-arcade/play';
import { parentPort } from '../../worker-thread.js';
import { playHelper } from './helper-games.js';

serveTask(parentPort, playHelper);
