import * as z from 'zod/mini';
import type { Refused } from '../refusal.js';
import type { PupilId } from '../results/report.js';
import { datesOf, openUntil, phaseOf, type Lesson } from './lesson.js';
import { claimName } from './pupils.js';

/**
 * What a teacher can do to a lesson. Each leaves it the same if it is sent twice. `open` reopens
 * it, or moves its closing date. With no date it keeps its own, unless that has passed.
 */
export type LessonCommand =
  | { readonly type: 'start' }
  | { readonly type: 'close' }
  | { readonly type: 'open'; readonly closesAt?: number }
  | { readonly type: 'hide-names'; readonly hidesNames: boolean }
  | { readonly type: 'rename'; readonly id: PupilId; readonly name: string }
  | { readonly type: 'remove'; readonly id: PupilId };

const id = z.union([z.int32(), z.string()]);

/** A command, as it is sent. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('close') }),
  z.object({ type: z.literal('open'), closesAt: z.optional(z.int()) }),
  z.object({ type: z.literal('hide-names'), hidesNames: z.boolean() }),
  z.object({ type: z.literal('rename'), id, name: z.string() }),
  z.object({ type: z.literal('remove'), id }),
]) satisfies z.ZodMiniType<LessonCommand>;

/** Pupils or receipts, with one given a name that none of the others has. */
export function renameIn<Row extends { readonly id: PupilId; readonly name: string }>(
  rows: readonly Row[],
  id: PupilId,
  typed: string,
): Row[] | Refused {
  const others = rows.filter((row) => row.id !== id);
  if (others.length === rows.length) return { refusal: 'no-pupil' };
  const name = claimName(typed, others);
  if (typeof name !== 'string') return name;
  return rows.map((row) => (row.id === id ? { ...row, name } : row));
}

function changesFor(
  lesson: Lesson,
  command: LessonCommand,
  now: number,
): Partial<Lesson> | Refused {
  const { closesAt, pupils, receipts } = lesson;
  switch (command.type) {
    case 'start':
      return phaseOf(lesson, now) === 'closed' ? { refusal: 'closed' } : { isStarted: true };
    case 'close':
      return datesOf(closesAt, lesson.closedAt ?? now);
    case 'open':
      return openUntil(now, command.closesAt ?? (closesAt > now ? closesAt : undefined));
    case 'hide-names':
      return { hidesNames: command.hidesNames };
    case 'rename': {
      if (typeof command.id === 'string') {
        const renamed = renameIn(receipts, command.id, command.name);
        return 'refusal' in renamed ? renamed : { receipts: renamed };
      }
      const renamed = renameIn(pupils, command.id, command.name);
      return 'refusal' in renamed ? renamed : { pupils: renamed };
    }
    case 'remove':
      return {
        pupils: pupils.filter((pupil) => pupil.id !== command.id),
        receipts: receipts.filter((receipt) => receipt.id !== command.id),
      };
  }
}

/** A lesson after one of its teacher's commands. */
export function applyCommand(
  lesson: Lesson,
  command: LessonCommand,
  now: number,
): Lesson | Refused {
  const changes = changesFor(lesson, command, now);
  return 'refusal' in changes ? changes : { ...lesson, ...changes, commands: lesson.commands + 1 };
}
