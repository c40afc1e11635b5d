import type { WordLists } from '@sprout-arcade/wordle-core';
import { createStore, type Store } from '../../store.js';
import type { WorkerLink, WorkerListeners } from '../../worker-link.js';
import type { CoachOrder, Question } from './order.js';
import type { Findings } from './service.js';

/** What only a front end can do. */
export interface CoachPorts {
  /** Starts a worker that runs `serveCoach`. */
  readonly startCoach: (listeners: WorkerListeners<Partial<Findings>>) => WorkerLink<CoachOrder>;
  readonly loadWords: (length: number) => Promise<WordLists>;
}

/** One visit to the coach, with some state of its own beside the findings. */
export interface Consultation<State = unknown> extends Store<State & Findings> {
  /** Asks afresh, and drops whatever was being worked on. */
  readonly start: () => void;
  /** Ends the worker. A view calls it as it closes. */
  readonly stop: () => void;
}

const NOTHING_YET: Findings = { status: 'thinking', advice: null, review: null };

/**
 * A consultation, and the means to change its own state. Each question has a worker to itself,
 * since only ending one can interrupt it. With no question there is nothing to wait for.
 */
export function createConsultation<State extends object>(
  { startCoach, loadWords }: CoachPorts,
  initial: State,
  questionOf: (state: State) => Question | null,
): [Consultation<State>, (changes: Partial<State>) => void] {
  const [store, setState] = createStore({ ...initial, ...NOTHING_YET });
  const change = (changes: Partial<State> | Partial<Findings>): void =>
    setState({ ...store.getState(), ...changes });
  let current: { worker?: WorkerLink<CoachOrder> } | null = null;

  function stop(): void {
    current?.worker?.stop();
    current = null;
  }

  function start(): void {
    stop();
    const question = questionOf(store.getState());
    change({ ...NOTHING_YET, status: question ? 'thinking' : 'done' });
    if (!question) return;

    const job: NonNullable<typeof current> = {};
    current = job;
    const hear = (news: Partial<Findings>): void => {
      if (current !== job) return;
      if (news.status) stop();
      change(news);
    };
    const fail = (): void => hear({ status: 'failed' });
    loadWords(question.length)
      .then((words) => {
        if (current !== job) return;
        job.worker = startCoach({ onReply: hear, onFailure: fail });
        job.worker.order({ ...question, words });
      })
      .catch(fail);
  }

  return [{ ...store, start, stop }, change];
}
