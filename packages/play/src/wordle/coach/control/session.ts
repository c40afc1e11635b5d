import type { loadLexicon } from '@sprout-arcade/wordle-core/advice';
import type { Host } from '../../../host.js';
import { createStore, type Store } from '../../../store.js';
import type { LoadWords } from '../../control/words.js';
import type { CoachRequest, OutsideQuestion, OutsideRequest, Question } from './request.js';
import type { CoachWorker, Findings } from './task.js';

/** What only a front end can do. */
export interface CoachPorts {
  readonly startCoach: () => CoachWorker;
  readonly loadWords: LoadWords;
  readonly loadLexicon: typeof loadLexicon;
  readonly host: Host;
}

/** The state of one coach dialog: the worker's findings, and whatever else the dialog keeps. */
export interface CoachSession<State = unknown> extends Store<State & Findings> {
  /** Asks afresh, and drops whatever was being worked on. */
  readonly start: () => void;
  /** Ends the worker. A view calls it as it closes. */
  readonly stop: () => void;
}

const NO_FINDINGS: Findings = {
  status: 'thinking',
  advice: null,
  review: null,
  help: null,
  outside: null,
};

async function withWords(
  question: Question | OutsideQuestion,
  ports: CoachPorts,
): Promise<CoachRequest | OutsideRequest> {
  const { length, language } = question;
  return question.task === 'outside'
    ? { ...question, lexicon: await ports.loadLexicon(language, length) }
    : { ...question, words: await ports.loadWords(length, language) };
}

/**
 * A session, and a function that changes its own state. Each question gets a new worker, because a
 * search can be interrupted only by ending its thread. If `questionOf` gives null, none is started.
 */
export function createCoachSession<State extends object>(
  ports: CoachPorts,
  initial: State,
  questionOf: (state: State) => Question | OutsideQuestion | null,
): [CoachSession<State>, (changes: Partial<State>) => void] {
  const [store, setState] = createStore({ ...initial, ...NO_FINDINGS });
  const change = (changes: Partial<State> | Partial<Findings>): void =>
    setState({ ...store.getState(), ...changes });
  let current: { worker?: CoachWorker } | null = null;

  function stop(): void {
    current?.worker?.stop();
    current = null;
  }

  function start(): void {
    stop();
    const question = questionOf(store.getState());
    change({ ...NO_FINDINGS, status: question ? 'thinking' : 'done' });
    if (!question) return;

    const job: NonNullable<typeof current> = {};
    current = job;
    const finish = (status: Findings['status']): void => {
      if (current !== job) return;
      stop();
      change({ status });
    };
    const onError = (): void => finish('failed');
    withWords(question, ports)
      .then(
        (request) => {
          if (current !== job) return;
          job.worker = ports.startCoach();
          const listeners = { onProgress: change, onResult: () => finish('done'), onError };
          job.worker.request(request, listeners);
        },
        () => finish('unloaded'),
      )
      .catch(onError);
  }

  return [{ ...store, start, stop }, change];
}
