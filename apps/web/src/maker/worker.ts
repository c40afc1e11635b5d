import { PrintError } from '@sprout-arcade/dobble-print/maker';
import { TASKS, type Order, type Reply } from './tasks.js';

const reply = (message: Reply): void => postMessage(message);

async function obey({ name, input }: Order): Promise<void> {
  try {
    const onProgress = (...progress: [number, number]): void => reply({ progress });
    reply({ result: await TASKS[name](input as never, { onProgress }) });
  } catch (error) {
    // Cloning an error drops its own properties.
    reply(error instanceof PrintError ? { problem: error.problem } : { failure: error });
  }
}

addEventListener('message', ({ data }: MessageEvent<Order>) => void obey(data));
