import type { Finding, LessonCommand, Refused, TeacherView } from '@sprout-arcade/lessons';
import { createStore, type Store } from '@sprout-arcade/play';
import {
  commandRoute,
  deleteRoute,
  receiptsRoute,
  resultsRoute,
  type Pass,
} from '@sprout-arcade/protocol/lessons';
import { follow, type Connection } from './follow.js';
import type { LessonServer } from './server.js';

/** What the projector and the results show. */
export interface TeacherState {
  /** It is null until the server has answered, and once the lesson is gone. */
  readonly view: TeacherView | null;
  readonly connection: Connection;
}

/** A lesson as its teacher follows it. Each action settles once the view shows what it did. */
export interface TeacherSession extends Store<TeacherState> {
  readonly command: (command: LessonCommand) => Promise<TeacherView | Refused>;
  readonly addReceipts: (pile: string) => Promise<{ readonly findings: Finding[] } | Refused>;
  readonly deleteLesson: () => Promise<Refused | { readonly isDeleted: true }>;
  readonly close: () => void;
}

/** Follows a lesson. The token in `pass` is its secret. */
export function openTeacherSession(server: LessonServer, pass: Pass): TeacherSession {
  const [store, setState] = createStore<TeacherState>({ view: null, connection: 'connecting' });
  const { refresh, close } = follow<TeacherView>(
    server,
    pass,
    () => server.call(resultsRoute, pass),
    (connection, view) =>
      setState({
        connection,
        view: view ?? (connection === 'gone' ? null : store.getState().view),
      }),
  );

  async function shown<Reply>(request: Promise<Reply>): Promise<Reply> {
    const reply = await request;
    await refresh();
    return reply;
  }

  return {
    ...store,
    command: (body) => shown(server.call(commandRoute, { ...pass, body })),
    addReceipts: (pile) => shown(server.call(receiptsRoute, { ...pass, body: { pile } })),
    deleteLesson: () => shown(server.call(deleteRoute, pass)),
    close,
  };
}
