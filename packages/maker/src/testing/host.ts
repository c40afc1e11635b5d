import { codec, loadFont } from '@sprout-arcade/dobble-print/node';
import type { Language } from '@sprout-arcade/locales';
import { serveTask, type StorageProblem, type Thread } from '@sprout-arcade/play';
import { createTaskRunner } from '../control/run-task.js';
import { makerTask } from '../control/tasks.js';
import { createWorkStore, type TextDatabase, type Texts } from '../storage/work-store.js';

export function memoryDatabase(stored: Texts = {}): TextDatabase {
  const items = new Map(Object.entries(stored));
  return {
    read: (name) => Promise.resolve(items.get(name)),
    readAll: () => Promise.resolve(Object.fromEntries(items)),
    names: () => Promise.resolve([...items.keys()]),
    write(changes, mayReplace) {
      if (mayReplace?.(Object.fromEntries(items)) === false) return Promise.resolve(false);
      for (const [name, text] of Object.entries(changes)) {
        if (text === undefined) items.delete(name);
        else items.set(name, text);
      }
      return Promise.resolve(true);
    },
  };
}

/** Serves the real tasks over a real channel, which clones and delays messages as a worker's does. */
function channelThread(): Thread {
  const { port1, port2 } = new MessageChannel();
  const endOf = (port: MessagePort) => ({
    send: (message: unknown) => port.postMessage(message),
    listen(onMessage: (message: unknown) => void) {
      port.onmessage = ({ data }) => onMessage(data);
    },
  });
  serveTask(endOf(port2), makerTask(loadFont));
  return { ...endOf(port1), onError: () => undefined, terminate: () => port1.close() };
}

/** A host that records the problems that it is told of, and the files that it is handed. */
export function testHost(database: TextDatabase) {
  const problems: StorageProblem[] = [];
  const files: File[] = [];
  let seed = 0;
  return {
    problems,
    files,
    codec,
    store: createWorkStore(database),
    runTask: createTaskRunner(channelThread),
    language: (): Language => 'en',
    newSeed: () => ++seed,
    report: (problem: StorageProblem) => void problems.push(problem),
    download: (name: string, content: BlobPart) => void files.push(new File([content], name)),
  };
}
