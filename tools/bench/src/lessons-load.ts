import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { PlayView, TeacherView } from '@sprout-arcade/lessons';
import {
  attemptRoute,
  commandRoute,
  createRoute,
  joinRoute,
  playRoute,
  resultsRoute,
  type Pass,
} from '@sprout-arcade/protocol/lessons';
import { accepted, openDevice, type Device } from './lessons-client.js';
import { activityFor, ATTEMPTS_EACH, chooseMove } from './lessons-moves.js';
import { runRounds } from './rooms-load.js';
import type { ServerProcess } from './server-process.js';

/** How many play, and the time between one pupil's attempts. */
export interface LessonLoad {
  readonly classes: number;
  readonly pupils: number;
  readonly attemptMs: number;
}

/** What a run measured. */
export interface LessonLoadResult {
  /** For each attempt, the time until its reply, with any retry on another server. */
  readonly delaysMs: number[];
  /** How many pupils and teachers had to find another server. */
  readonly moved: number;
}

interface Member {
  readonly device: Device;
  readonly pass: Pass;
}

/** One attempt in this many is sent twice, as if its reply had been lost. */
const RETRY_EVERY = 20;

/** How long a teacher's view may stay behind once play has ended, before the run fails. */
const CATCH_UP_MS = 60_000;

/** Calls `attempt` for each of a pupil's attempts on time. Pupils are spread evenly between beats. */
export function paceAttempts(
  { classes, pupils, attemptMs }: LessonLoad,
  place: number,
  attempt: (step: number) => Promise<void>,
): Promise<void> {
  const pace = { rooms: classes * pupils, rounds: ATTEMPTS_EACH, roundMs: attemptMs };
  return runRounds(pace, place, attempt);
}

/** Throws unless each pupil's attempts are all in the results, once each. */
export function auditClass({ pupils }: Pick<TeacherView, 'pupils'>, size: number): void {
  if (pupils.length !== size) throw new Error(`${pupils.length} pupils are listed, of ${size}`);
  for (const { name, attempts, isFinished } of pupils) {
    if (attempts === ATTEMPTS_EACH && isFinished) continue;
    throw new Error(`${name} has ${attempts} attempts in the results, of ${ATTEMPTS_EACH}`);
  }
}

/**
 * Plays classes to the end, each with its teacher watching, and audits what the teachers were shown.
 * Devices are spread over the servers. `onMidway` is called once half the attempts are made.
 */
export async function playLessons(
  load: LessonLoad,
  servers: readonly Omit<ServerProcess, 'pid'>[],
  onMidway?: () => void,
): Promise<LessonLoadResult> {
  const key = servers[0]?.teacherUrl?.split('#key=')[1];
  const devices: Device[] = [];
  const delaysMs: number[] = [];
  const half = Math.ceil((load.classes * load.pupils * ATTEMPTS_EACH) / 2);

  function newDevice(): Device {
    const device = openDevice(servers[devices.length % servers.length]?.url ?? '', servers[0]?.url);
    devices.push(device);
    return device;
  }

  async function join(code: string, name: string): Promise<Member> {
    const device = newDevice();
    const { token } = accepted(await device.call(joinRoute, { code, body: { name } }));
    const pass = { code, token };
    await device.watch(pass, async () => void accepted(await device.call(playRoute, pass)));
    return { device, pass };
  }

  async function play({ device, pass }: Member, place: number): Promise<void> {
    let view: PlayView | undefined;
    await paceAttempts(load, place, async (step) => {
      view ??= accepted(await device.call(playRoute, pass)).play;
      const sent = { ...pass, body: { step, move: chooseMove(view) } };
      const sentAt = performance.now();
      view = accepted(await device.call(attemptRoute, sent));
      const count = delaysMs.push(performance.now() - sentAt);
      if (count === half) onMidway?.();
      if (count % RETRY_EVERY > 0) return;
      if (isDeepStrictEqual(await device.call(attemptRoute, sent), view)) return;
      throw new Error('a retry was not given the first reply');
    });
  }

  /** Makes a lesson that the whole class joins at once, and returns a function that plays it. */
  async function gather(classNumber: number): Promise<() => Promise<void>> {
    const teacher = newDevice();
    const body = { activity: activityFor(classNumber), startsTogether: true };
    const made = accepted(await teacher.call(createRoute, { token: key, body }));
    const pass = { code: made.view.code, token: made.secret };
    let shown = made.view;
    await teacher.watch(pass, async () => {
      shown = accepted(await teacher.call(resultsRoute, pass));
    });
    const names = Array.from({ length: load.pupils }, (_, at) => `Pupil ${at}`);
    const pupils = await Promise.all(names.map((name) => join(pass.code, name)));

    return async () => {
      await sleep((classNumber / load.classes) * load.attemptMs);
      accepted(await teacher.call(commandRoute, { ...pass, body: { type: 'start' } }));
      await Promise.all(pupils.map((pupil, at) => play(pupil, at * load.classes + classNumber)));
      const deadline = performance.now() + CATCH_UP_MS;
      const isBehind = (): boolean =>
        shown.pupils.filter(({ isFinished }) => isFinished).length < load.pupils;
      while (isBehind() && performance.now() < deadline) await sleep(50);
      auditClass(shown, load.pupils);
    };
  }

  try {
    const classes = [];
    for (let count = 0; count < load.classes; count++) classes.push(await gather(count));
    await Promise.all(classes.map((playClass) => playClass()));
    return { delaysMs, moved: devices.filter((device) => device.hasMoved()).length };
  } finally {
    await Promise.all(devices.map((device) => device.close()));
  }
}
