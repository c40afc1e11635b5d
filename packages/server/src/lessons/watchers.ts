import { phaseOf, type Lesson, type Refused } from '@sprout-arcade/lessons';
import type { Pass } from '@sprout-arcade/protocol/lessons';
import {
  SocketRegistry,
  type MemberSocket,
  type RegistryOptions,
} from '../groups/socket-registry.js';
import { openAsAnyone } from './access.js';
import type { LessonStore } from './lesson-store.js';
import type { PlayStore } from './play-store.js';

interface Signal {
  readonly revision: number;
}

/** Tells the pupils and teachers on this server's sockets when to read their views again. */
export interface Watchers {
  readonly add: (socket: MemberSocket<Signal>, pass: Pass) => Promise<Partial<Refused>>;
  readonly remove: (socket: MemberSocket<Signal>) => void;
  /** Tells a lesson's pupils, on every server, of a command. Null says that it has been deleted. */
  readonly tellPupils: (code: string, lesson: Lesson | null) => void;
}

interface WatchersOptions extends Pick<RegistryOptions, 'io' | 'clock'> {
  readonly lessons: LessonStore;
  readonly plays: PlayStore;
  readonly report: (error: unknown) => void;
}

/** A pupil's heartbeat only makes up for a lost broadcast, and notices the closing date. */
const PUPIL_HEARTBEAT_MS = 3000;

/** A teacher's heartbeat looks for new moves, so a move needs no broadcast of its own. */
const TEACHER_HEARTBEAT_MS = 600;

/** More steps than all the pupils of one lesson can take. */
const MOST_STEPS = 1_000_000;

/** A lesson's teachers are a group of their own, since Socket.IO's rooms are named by group. */
const TEACHERS = 'teachers of ';

/** Keeps the sockets of lessons. */
export function createWatchers({ io, clock, lessons, plays, report }: WatchersOptions): Watchers {
  const pupils = new SocketRegistry<Signal>({
    io,
    clock,
    heartbeatMs: PUPIL_HEARTBEAT_MS,
    onHeartbeat: (code) => void checkForPupils(code).catch(report),
  });
  const teachers = new SocketRegistry<Signal>({
    io,
    clock,
    heartbeatMs: TEACHER_HEARTBEAT_MS,
    onHeartbeat: (group) => void checkForTeachers(group).catch(report),
  });

  /** A count of changes, and one more once the lesson is closed, as its date closes it unwritten. */
  function withClosing(changes: number, lesson: Lesson): number {
    return 2 * changes + Number(phaseOf(lesson, clock.now()) === 'closed');
  }

  function signal(sockets: SocketRegistry<Signal>, group: string, revision: number): void {
    if (!sockets.hasBroadcast(group, revision)) sockets.broadcast(group, { revision });
  }

  function tellPupils(code: string, lesson: Lesson | null): void {
    // An id that has not yet been given out belongs to a pupil of a later revision than this.
    pupils.evict(
      code,
      (id) => !lesson || (id < lesson.nextId && !lesson.pupils.some((pupil) => pupil.id === id)),
    );
    if (lesson) signal(pupils, code, withClosing(lesson.commands, lesson));
  }

  async function checkForPupils(code: string): Promise<void> {
    const stored = await lessons.read(code);
    tellPupils(code, 'refusal' in stored ? null : stored.state);
  }

  async function checkForTeachers(group: string): Promise<void> {
    const code = group.slice(TEACHERS.length);
    const [stored, steps] = await Promise.all([lessons.read(code), plays.countSteps(code)]);
    if ('refusal' in stored) teachers.evict(group, () => true);
    else signal(teachers, group, withClosing(stored.revision, stored.state) * MOST_STEPS + steps);
  }

  function remove(socket: MemberSocket<Signal>): void {
    pupils.remove(socket);
    teachers.remove(socket);
  }

  async function add(socket: MemberSocket<Signal>, pass: Pass): Promise<Partial<Refused>> {
    const opened = await openAsAnyone(lessons, pass);
    if ('refusal' in opened) return opened;
    if (!socket.connected) return {};
    const { state, pupil } = opened;
    remove(socket);
    if (pupil) pupils.add(socket, { code: state.code, id: pupil.id });
    else teachers.add(socket, { code: TEACHERS + state.code, id: 0 });
    return {};
  }

  return { add, remove, tellPupils };
}
